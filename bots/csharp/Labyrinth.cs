using System.Text.Json;
using System.Text.Json.Serialization;

// What a Labyrinth bot is asked. A turn is two decisions: a push, then a walk.
namespace Labyrinth;

/// <summary>Counted from 0 at the top left.</summary>
[JsonConverter(typeof(CellReader))]
record Cell(int Row, int Column);

/// <summary><c>Treasure</c> is null for your corner, and <c>At</c> for the spare tile.</summary>
record Spot(int? Treasure, Cell? At);

record Player(Cell At, Cell Home, int Score);

/// <summary><c>Board</c> has a box-drawing character for each tile, and <c>Turn</c> is your seat.</summary>
record Position(string[] Board, string Spare, int Turn, Player[] Players, Spot[] Treasures, Spot Target);

/// <summary><c>Side</c>, <c>Line</c> and <c>Tile</c> are null in a walk, <c>To</c> in a push. Distance 0 collects.</summary>
record Move(string? Side, int? Line, string? Tile, Cell? To, int Distance, int Reach);

/// <summary>A cell comes as [row, column], or as "spare".</summary>
class CellReader : JsonConverter<Cell>
{
    public override Cell? Read(ref Utf8JsonReader reader, Type type, JsonSerializerOptions options)
    {
        var cell = JsonElement.ParseValue(ref reader);
        return cell.ValueKind == JsonValueKind.Array ? new(cell[0].GetInt32(), cell[1].GetInt32()) : null;
    }

    public override void Write(Utf8JsonWriter writer, Cell cell, JsonSerializerOptions options) =>
        JsonSerializer.Serialize(writer, new[] { cell.Row, cell.Column });
}
