// A canvas in the page's font and direction: `x` is measured from the side on which a line starts.

interface Lettering {
  size: number;
  /** Longer text is set smaller, and then cut short. */
  width: number;
  ink: string;
  align?: "start" | "center";
}

const SMALLEST = 0.7;
const CORNER = 14;

export class Sketch {
  readonly #canvas = document.createElement("canvas");
  readonly #pen: CanvasRenderingContext2D;
  readonly #font = getComputedStyle(document.body).fontFamily;
  readonly #mirrored = document.dir === "rtl";

  constructor(width: number, height: number, paint: string) {
    Object.assign(this.#canvas, { width, height, lang: document.documentElement.lang });
    this.#pen = this.#canvas.getContext("2d")!;
    this.#pen.direction = this.#mirrored ? "rtl" : "ltr";
    this.#pen.textBaseline = "middle";
    this.#pen.fillStyle = paint;
    this.#pen.fillRect(0, 0, width, height);
  }

  #left(x: number, width = 0): number {
    return this.#mirrored ? this.#canvas.width - x - width : x;
  }

  box(x: number, y: number, width: number, height: number, paint: string, rim = "transparent"): void {
    const pen = Object.assign(this.#pen, { fillStyle: paint, strokeStyle: rim, lineWidth: 3 });
    pen.beginPath();
    const left = this.#left(x, width);
    const [right, bottom, radius] = [left + width, y + height, Math.min(CORNER, width / 2, height / 2)];
    // iOS 15 has no `roundRect`.
    pen.moveTo(left + radius, y);
    pen.arcTo(right, y, right, bottom, radius);
    pen.arcTo(right, bottom, left, bottom, radius);
    pen.arcTo(left, bottom, left, y, radius);
    pen.arcTo(left, y, right, y, radius);
    pen.closePath();
    pen.fill();
    pen.stroke();
  }

  /** An even-odd path in a 24 × 24 box, by its middle. */
  glyph(path: string, x: number, y: number, size: number, ink: string): void {
    const pen = this.#pen;
    pen.fillStyle = ink;
    pen.setTransform(size / 24, 0, 0, size / 24, this.#left(x) - size / 2, y - size / 2);
    pen.fill(new Path2D(path), "evenodd");
    pen.resetTransform();
  }

  text(text: string, x: number, y: number, { size, width, ink, align = "center" }: Lettering): void {
    const pen = Object.assign(this.#pen, {
      fillStyle: ink,
      textAlign: align,
      font: `700 ${size}px ${this.#font}`,
    });
    const scale = Math.min(1, width / pen.measureText(text).width);
    pen.font = `700 ${Math.floor(size * Math.max(scale, SMALLEST))}px ${this.#font}`;
    const letters = [...text];
    while (letters.length && pen.measureText(text).width > width) {
      letters.pop();
      text = `${letters.join("")}…`;
    }
    pen.fillText(text, this.#left(x), y);
  }

  toPng(): Promise<Blob> {
    return new Promise((resolve, reject) => this.#canvas.toBlob((png) => png ? resolve(png) : reject()));
  }
}
