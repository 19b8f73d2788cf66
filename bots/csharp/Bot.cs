using System.Text.Json;

/// <summary>A bot to start from. Change the two Score functions, and print only to Console.Error.</summary>
static class Bot
{
    /// <summary>The higher, the better. This one captures if it can, and else moves its leading piece.</summary>
    static double Score(Ludo.Position position, Ludo.Move move) =>
        move.Pass ? -1 : 100 * move.Captures.Length + move.To;

    /// <summary>This one comes nearest to its target. Chance breaks ties.</summary>
    static double Score(Labyrinth.Position position, Labyrinth.Move move) =>
        Random.Shared.NextDouble() - move.Distance;

    static void Main()
    {
        // Console.In would read the tiles in the console's code page.
        using var input = new StreamReader(Console.OpenStandardInput());
        while (input.ReadLine() is { } line)
        {
            using var question = JsonDocument.Parse(line);
            var asked = question.RootElement;
            Console.WriteLine(asked.GetProperty("game").GetString() == "ludo"
                ? Best<Ludo.Position, Ludo.Move>(asked, Score)
                : Best<Labyrinth.Position, Labyrinth.Move>(asked, Score));
        }
    }

    static readonly JsonSerializerOptions Options = new() { PropertyNamingPolicy = JsonNamingPolicy.SnakeCaseLower };

    static int Best<TPosition, TMove>(JsonElement asked, Func<TPosition, TMove, double> score)
    {
        var (position, moves) = asked.Deserialize<Question<TPosition, TMove>>(Options)!;
        return Enumerable.Range(0, moves.Length).MaxBy(index => score(position, moves[index]));
    }

    record Question<TPosition, TMove>(TPosition Position, TMove[] Moves);
}
