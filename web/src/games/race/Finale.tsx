import { Avatar } from "../../board/Avatar.tsx";
import { youWon } from "../../board/subjects.ts";
import { decimals, hex } from "../../mixing/color.ts";
import { Gradebook } from "../../mixing/Gradebook.tsx";
import type { Grades } from "../../mixing/grades.ts";
import { number, t } from "../../shared/i18n.ts";
import { winnersInWords } from "./narration.ts";
import type { RaceProps } from "./props.ts";
import { Leaders, Standing } from "./Reveal.tsx";
import { labelOf, PASS, standings } from "./room.ts";

const STEPS = 3;

/** Each step of the podium is built of the race's targets, as thick as the points earned on them. */
export function Finale(props: RaceProps) {
  const { view, names } = props;
  const top = standings(view).slice(0, STEPS);
  return (
    <div class="race-stage">
      <section class="race-finale">
        <h3>{youWon(view.winners, props.seats) ?? winnersInWords(view, names)}</h3>
        <ol class="race-podium plain">
          {top.map(({ seat, score, place }, index) => (
            <li
              key={seat}
              style={{ "--row": index, "--share": score / (top[0].score || 1) * (1 - (place - 1) / 6) }}
            >
              {names[seat] && <Avatar mark={props.seats[seat].mark} />}
              <bdi>{place === 1 && "★ "}{names[seat] || "…"}</bdi>
              <b>{number(score)}</b>
              <div>
                {view.sheet!.map(({ target, marks }, round) => (
                  <span
                    key={round}
                    style={{ background: hex(target.color), flexGrow: marks[seat]?.[1] ?? 0 }}
                  />
                ))}
              </div>
            </li>
          ))}
        </ol>
        <Standing {...props} />
        <Leaders {...props} from={STEPS} />
      </section>
    </div>
  );
}

function gradesOf({ view, seats }: RaceProps): Grades {
  const sheet = view.sheet!;
  const markOf = ([delta, figure]: [number, number]) => ({
    delta,
    digits: decimals(delta, PASS),
    passed: delta <= PASS,
    figure,
  });
  return {
    total: t("race-points"),
    figure: t("race-points"),
    targets: sheet.map(({ target }, index) => ({ name: labelOf(target, index + 1), srgb: target.color })),
    people: standings(view).map(({ seat, score }) => ({
      name: seats[seat].name,
      total: score,
      marks: sheet.map(({ marks }) => marks[seat] ? markOf(marks[seat]) : undefined),
    })),
  };
}

/** Everyone by target. It is folded away, since the leader's screen may be the projector. */
export function Sheet(props: RaceProps) {
  const { view, seat, mode, live } = props;
  if (!view.sheet || !(mode === "replay" || mode === "play" && (seat === view.leader || live?.setHouse))) {
    return null;
  }
  return (
    <details class="race-sheet panel">
      <summary>{t("race-sheet")}</summary>
      <div class="stack">
        <Gradebook grades={gradesOf(props)} file="color-race" />
      </div>
    </details>
  );
}
