// Colors from a teacher's own picture, which is drawn on a canvas and goes nowhere else.

import { useRef, useState } from "preact/hooks";
import { hex, type Triple, triple } from "../../mixing/color.ts";
import { median } from "../../mixing/median.ts";
import { t } from "../../shared/i18n.ts";

const LONGEST_SIDE = 1000;
/** The side of the patch that a tap reads, in pixels. One pixel of a photograph is mostly grain. */
const PATCH = 5;
const ARROWS: Record<string, number[]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** As shares of the picture's width and height. */
type Spot = [number, number];

async function draw(file: File, canvas: HTMLCanvasElement): Promise<void> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const scale = LONGEST_SIDE / Math.max(image.width, image.height);
  [canvas.width, canvas.height] = [image.width, image.height].map((side) => Math.max(PATCH, side * scale));
  const pen = Object.assign(canvas.getContext("2d")!, {
    fillStyle: "#fff",
    imageSmoothingEnabled: scale < 1,
  });
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
}

function colorAt(canvas: HTMLCanvasElement, [x, y]: Spot): Triple {
  const [left, top] = [x * (canvas.width - PATCH), y * (canvas.height - PATCH)].map(Math.round);
  const bytes = [...canvas.getContext("2d")!.getImageData(left, top, PATCH, PATCH).data];
  return triple((channel) => median(bytes.filter((_, at) => at % 4 === channel)));
}

const inside = (share: number) => Math.min(1, Math.max(0, share));
const place = ([x, y]: Spot) => ({ left: `${100 * x}%`, top: `${100 * y}%` });

/** A color's mark stays on the picture while it is in `text`. */
export function Picker({ text, onPick }: { text: string; onPick(color: string): void }) {
  const [canvas, chooser] = [useRef<HTMLCanvasElement>(null), useRef<HTMLInputElement>(null)];
  const [picture, setPicture] = useState<"shown" | "unreadable">();
  const [picks, setPicks] = useState<{ spot: Spot; color: string }[]>([]);
  const [cursor, setCursor] = useState<Spot>([0.5, 0.5]);

  async function open(input: HTMLInputElement): Promise<void> {
    if (!input.files?.length) return;
    setPicture(await draw(input.files[0], canvas.current!).then(() => "shown", () => "unreadable"));
    setPicks([]);
    input.value = "";
  }

  function pick(spot: Spot): void {
    const color = hex(colorAt(canvas.current!, spot));
    setCursor(spot);
    setPicks([...picks, { spot, color }]);
    if (!text.includes(color)) onPick(color);
  }

  function tap({ clientX, clientY }: MouseEvent): void {
    const { left, top, width, height } = canvas.current!.getBoundingClientRect();
    pick([inside((clientX - left) / width), inside((clientY - top) / height)]);
  }

  function press(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (arrow) setCursor([inside(cursor[0] + arrow[0] / 50), inside(cursor[1] + arrow[1] / 50)]);
    else if (event.key === "Enter" || event.key === " ") pick(cursor);
    else return;
    event.preventDefault();
  }

  const marks = picks.filter(({ color }) => text.includes(color));
  return (
    <>
      <button type="button" class="button" onClick={() => chooser.current!.click()}>
        {t("picture-open")}
      </button>
      <input
        ref={chooser}
        id="picture"
        type="file"
        accept="image/*"
        hidden
        onChange={(event) => open(event.currentTarget)}
      />
      <div class="picker" hidden={picture !== "shown"}>
        <canvas
          ref={canvas}
          role="application"
          tabIndex={0}
          aria-label={t("picture-keys")}
          onClick={tap}
          onKeyDown={press}
        />
        <span class="picker-cursor" style={place(cursor)} />
        {marks.map(({ spot, color }, at) => <span key={at} style={{ ...place(spot), background: color }} />)}
      </div>
      <p role="status" class={picture === "unreadable" ? "problem" : "note"}>
        {t(picture === "unreadable" ? "picture-unreadable" : picture ? "picture-tap" : "picture-private")}
        {" "}
        <span class="visually-hidden">{marks.at(-1)?.color}</span>
      </p>
    </>
  );
}
