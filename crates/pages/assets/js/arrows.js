/** @type {Record<string, [number, number]>} */
export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** What lies straight ahead wins over what is nearer but off to the side. */
const SIDEWAYS_COST = 2;

/** A shape with a rectangle is measured by that, as its decorations may stick out. @param {Element} shape */
function middle(shape) {
  const { x, y, width, height } = (shape.querySelector("rect") ?? shape).getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2, width };
}

/**
 * Where an arrow key leads.
 * @template {Element} T
 * @param {Element} from
 * @param {Iterable<T>} candidates
 * @param {string} key One of `ARROWS`.
 * @returns {T | undefined}
 */
export function neighbour(from, candidates, key) {
  const [origin, [right, down]] = [middle(from), ARROWS[key]];
  const rated = [...candidates].flatMap((candidate) => {
    const { x, y } = middle(candidate);
    const ahead = (x - origin.x) * right + (y - origin.y) * down;
    const aside = Math.abs((x - origin.x) * down + (y - origin.y) * right);
    return ahead > origin.width / 4 ? [{ candidate, cost: ahead + SIDEWAYS_COST * aside }] : [];
  });
  return rated.sort((one, other) => one.cost - other.cost)[0]?.candidate;
}
