// The controls that move through a game. Time runs left to right in every language, as on any player.

import { useLayoutEffect, useRef } from "preact/hooks";
import { Glyph } from "../../board/Card.tsx";
import { isForThePage } from "../../board/keys.ts";
import { number, t } from "../../shared/i18n.ts";

const ICONS = {
  first: "M4 5h2.5v14H4zm16 0v14L8 12z",
  back: "M15.5 3.5l2 2L11 12l6.5 6.5-2 2L7 12z",
  play: "M7 4l14 8-14 8z",
  pause: "M6 4h4v16H6zm8 0h4v16h-4z",
  next: "M8.5 3.5l-2 2L13 12l-6.5 6.5 2 2L17 12z",
  last: "M17.5 5H20v14h-2.5zM4 5v14l12-7z",
};

interface Props {
  step: number;
  last: number;
  playing: boolean;
  goTo(step: number): void;
  setPlaying(playing: boolean): void;
}

function useArrowKeys(props: Props): void {
  const now = useRef(props);
  now.current = props;
  useLayoutEffect(() => {
    function pressed(event: KeyboardEvent): void {
      const { step, goTo } = now.current;
      const by = { ArrowLeft: -1, ArrowRight: 1 }[event.code];
      if (!by || !isForThePage(event)) return;
      event.preventDefault();
      goTo(step + by);
    }
    addEventListener("keydown", pressed);
    return () => removeEventListener("keydown", pressed);
  }, []);
}

export function Transport(props: Props) {
  const { step, last, playing, goTo, setPlaying } = props;
  useArrowKeys(props);

  function button(name: keyof typeof ICONS, idle: boolean, act: () => void, look = "quiet") {
    const label = t(`replay-go-${name}`);
    return (
      <button
        type="button"
        class={`button ${look}`}
        data-go={name}
        title={label}
        aria-label={label}
        aria-disabled={idle}
        onClick={idle ? undefined : act}
      >
        <Glyph path={ICONS[name]} />
      </button>
    );
  }
  return (
    <div class="replay-transport" dir="ltr" role="group" aria-label={t("replay-controls")}>
      <input
        type="range"
        max={last}
        value={step}
        aria-label={t("replay-position")}
        aria-valuetext={t("replay-move-of", { step, last })}
        onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
      />
      <span class="replay-count" aria-hidden>{number(step)} / {number(last)}</span>
      <div>
        {button("first", step === 0, () => goTo(0))}
        {button("back", step === 0, () => goTo(step - 1))}
        {button(playing ? "pause" : "play", last === 0, () => setPlaying(!playing), "primary")}
        {button("next", step === last, () => goTo(step + 1))}
        {button("last", step === last, () => goTo(last))}
      </div>
    </div>
  );
}
