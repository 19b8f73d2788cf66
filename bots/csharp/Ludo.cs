// What a Ludo bot is asked. Seats count from 0.
namespace Ludo;

/// <summary><c>At</c> counts from its owner's start: 0 is the yard, and above the track is home.</summary>
record Piece(int At, string Kind, int Square);

record Captured(int Seat, int At, string Kind, int Square);

/// <summary>Add any other key of the rule file here, in PascalCase.</summary>
record Rules(string Board, int Track, int[] Die, Dictionary<int, string> Squares, int[][] Teleports);

/// <summary><c>Turn</c> is your seat.</summary>
record Position(Rules Rules, Piece[][] Pieces, int Turn, int Roll, int Track, int Lap, int Finish, int[] Starts);

/// <summary><c>To</c> is the first landing, and <c>End</c> the last.</summary>
record Move(
    bool Pass, int From, int To, int End, int Square, string Kind, string? Upgrade,
    Captured[] Captures, Piece[][] After, bool Again, bool Home);
