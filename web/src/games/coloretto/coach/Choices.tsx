import type { Advice } from "../../../shared/protocol.ts";
import { moveInWords } from "../words.ts";
import "./coach.css";
import { percent, whyInWords } from "./reasons.ts";

/** Every move that there is, the best first, with the chance of winning after it and why. */
export function Choices({ advice, names }: { advice: Advice; names: string[] }) {
  return (
    <ol class="co-choices">
      {advice.choices.map((choice) => (
        <li key={moveInWords(choice.move)} style={{ "--chance": choice.chance }}>
          <b>{moveInWords(choice.move)}</b> <b class="co-chance">{percent(choice.chance)}</b>{" "}
          <span>{whyInWords(choice, names)}</span>
        </li>
      ))}
    </ol>
  );
}
