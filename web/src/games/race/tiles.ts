// Where the mixes lie around the target, which takes the middle four cells of a square grid.

/** As CSS's `grid-area` counts: the first row and column, and those after the last. */
export type Area = [number, number, number, number];

const FOUR_SIDES: Area[] = [[2, 1, 4, 2], [2, 4, 4, 5], [1, 2, 2, 4], [4, 2, 5, 4]];

/** The smallest grid that holds them, and their places, from the nearest outward and then clockwise. */
export function tiles(count: number): { side: number; target: Area; areas: Area[] } {
  const side = 2 * Math.max(2, Math.ceil(Math.sqrt(count + 4) / 2));
  const middle = (side + 1) / 2;
  const cells = Array.from({ length: side ** 2 }, (_, cell) => {
    const [row, column] = [1 + Math.floor(cell / side), 1 + cell % side];
    const [x, y] = [column - middle, row - middle];
    return { area: [row, column, row + 1, column + 1] as Area, far: x * x + y * y, angle: Math.atan2(-x, y) };
  }).sort((one, other) => one.far - other.far || one.angle - other.angle);
  const areas = count <= FOUR_SIDES.length ? FOUR_SIDES : cells.slice(4).map(({ area }) => area);
  return { side, target: [side / 2, side / 2, side / 2 + 2, side / 2 + 2], areas: areas.slice(0, count) };
}
