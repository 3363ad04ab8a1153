// Pieces of even-odd paths in a 24 × 24 box.

export function disc(x: number, y: number, radius: number): string {
  const half = `a${radius} ${radius} 0 1 0`;
  return `M${x - radius} ${y}${half} ${2 * radius} 0${half} ${-2 * radius} 0z`;
}

export function block(x: number, y: number, width: number, height = width): string {
  return `M${x} ${y}h${width}v${height}h${-width}z`;
}
