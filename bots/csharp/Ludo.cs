using System.Text.Json;
using System.Text.Json.Serialization;

// What a Ludo bot is asked. Seats count from 0.
namespace Ludo;

/// <summary><c>At</c> counts from its owner's start: 0 is the yard, and above the track is home.</summary>
[JsonConverter(typeof(PieceReader))]
record Piece(int At, string Kind);

/// <summary>Add any other key of the rule file here, in PascalCase.</summary>
record Rules(string Board, int Track, int[] Die, Dictionary<int, string> Squares, int[][] Teleports);

/// <summary><c>Turn</c> is your seat.</summary>
record Position(Rules Rules, Piece[][] Pieces, int Turn, int Roll)
{
    /// <summary>How many of the others' pieces the move sends to their yard.</summary>
    public int Captures(Move move) => move.After is { } after ? InYards(after) - InYards(Pieces) : 0;

    int InYards(Piece[][] sets) =>
        sets.Where((_, seat) => seat != Turn).Sum(set => set.Count(piece => piece.At == 0));
}

/// <summary><c>To</c> is the first landing. A pass has nothing else.</summary>
record Move(bool Pass, int From, int To, string? Kind, string? Upgrade, Piece[][]? After, bool Again);

/// <summary>A normal piece comes as a bare number.</summary>
class PieceReader : JsonConverter<Piece>
{
    public override Piece Read(ref Utf8JsonReader reader, Type type, JsonSerializerOptions options)
    {
        var piece = JsonElement.ParseValue(ref reader);
        return piece.ValueKind == JsonValueKind.Number
            ? new(piece.GetInt32(), "normal")
            : new(piece.GetProperty("at").GetInt32(), piece.GetProperty("kind").GetString()!);
    }

    public override void Write(Utf8JsonWriter writer, Piece piece, JsonSerializerOptions options) =>
        JsonSerializer.Serialize(writer, new { at = piece.At, kind = piece.Kind });
}
