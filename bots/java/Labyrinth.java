import java.util.List;

/** What a Labyrinth bot is asked. A turn is two decisions: a push, then a walk. */
interface Labyrinth {
    /** Counted from 0 at the top left. */
    record Cell(int row, int column) {
        /** Null for the spare tile. */
        static Cell of(Json cell) {
            List<Integer> both = cell.list(Json::number);
            return both.isEmpty() ? null : new Cell(both.get(0), both.get(1));
        }
    }

    /** {@code treasure} is null for your corner, and {@code at} for the spare tile. */
    record Spot(Integer treasure, Cell at) {
        static Spot of(Json spot) {
            Json treasure = spot.get("treasure");
            return new Spot(treasure.value() == null ? null : treasure.number(), Cell.of(spot.get("at")));
        }
    }

    record Player(Cell at, Cell home, int score) {
        static Player of(Json player) {
            return new Player(
                    Cell.of(player.get("at")),
                    Cell.of(player.get("home")),
                    player.get("score").number());
        }
    }

    /** {@code board} has a box-drawing character for each tile, and {@code turn} is your seat. */
    record Position(
            List<String> board,
            String spare,
            int turn,
            List<Player> players,
            List<Spot> treasures,
            Spot target) {
        static Position of(Json position) {
            return new Position(
                    position.get("board").list(Json::text),
                    position.get("spare").text(),
                    position.get("turn").number(),
                    position.get("players").list(Player::of),
                    position.get("treasures").list(Spot::of),
                    Spot.of(position.get("target")));
        }
    }

    /** {@code side} and {@code tile} are null in a walk, {@code to} in a push. Distance 0 collects. */
    record Move(String side, int line, String tile, Cell to, int distance, int reach) {
        static Move of(Json move) {
            return new Move(
                    move.get("side").text(),
                    move.get("line").number(),
                    move.get("tile").text(),
                    Cell.of(move.get("to")),
                    move.get("distance").number(),
                    move.get("reach").number());
        }
    }
}
