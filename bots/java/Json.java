import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Reads the JSON that Podhradí writes, so that the kit needs nothing but a JDK. What is missing
 * reads as null, 0, false or an empty list.
 */
record Json(Object value) {
    private static final Pattern TOKEN = Pattern.compile("\"(?:[^\"\\\\]++|\\\\.)*+\"|[\\w.+-]+|[\\[\\]{}]");
    private static final Pattern ESCAPE = Pattern.compile("\\\\([\"\\\\])");

    static Json parse(String line) {
        Iterator<String> tokens = TOKEN.matcher(line).results().map(MatchResult::group).iterator();
        return read(tokens.next(), tokens);
    }

    private static Json read(String token, Iterator<String> rest) {
        if (token.equals("{")) {
            Map<String, Json> fields = new HashMap<>();
            for (String name; !(name = rest.next()).equals("}"); ) {
                fields.put(read(name, rest).text(), read(rest.next(), rest));
            }
            return new Json(fields);
        }
        if (token.equals("[")) {
            List<Json> items = new ArrayList<>();
            for (String item; !(item = rest.next()).equals("]"); ) {
                items.add(read(item, rest));
            }
            return new Json(items);
        }
        if (token.startsWith("\"")) {
            return new Json(ESCAPE.matcher(token.substring(1, token.length() - 1)).replaceAll("$1"));
        }
        return switch (token) {
            case "null" -> new Json(null);
            case "true", "false" -> new Json(Boolean.valueOf(token));
            default -> new Json(Double.valueOf(token));
        };
    }

    Json get(String name) {
        return value instanceof Map<?, ?> fields && fields.get(name) instanceof Json field
                ? field
                : new Json(null);
    }

    <T> List<T> list(Function<Json, T> convert) {
        return value instanceof List<?> items
                ? items.stream().map(Json.class::cast).map(convert).toList()
                : List.of();
    }

    int number() {
        return value instanceof Double number ? number.intValue() : 0;
    }

    String text() {
        return value instanceof String text ? text : null;
    }

    boolean isTrue() {
        return Boolean.TRUE.equals(value);
    }
}
