import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;

/** A bot to start from. Change the two score functions, and print only to System.err. */
public class Bot {
    /** The higher, the better. This one captures if it can, and else moves its leading piece. */
    static double score(Ludo.Position position, Ludo.Move move) {
        return move.pass() ? -1 : 100 * move.captures().size() + move.to();
    }

    /** This one comes nearest to its target. Chance breaks ties. */
    static double score(Labyrinth.Position position, Labyrinth.Move move) {
        return Math.random() - move.distance();
    }

    public static void main(String[] arguments) throws IOException {
        var input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (String line; (line = input.readLine()) != null; ) {
            Json question = Json.parse(line);
            Json position = question.get("position"), moves = question.get("moves");
            List<Double> scores;
            if (question.get("game").text().equals("ludo")) {
                var ludo = Ludo.Position.of(position);
                scores = moves.list(move -> score(ludo, Ludo.Move.of(move)));
            } else {
                var labyrinth = Labyrinth.Position.of(position);
                scores = moves.list(move -> score(labyrinth, Labyrinth.Move.of(move)));
            }
            System.out.println(scores.indexOf(Collections.max(scores)));
        }
    }
}
