import { Card, CardBack } from "../../board/Card.tsx";
import { t } from "../../shared/i18n.ts";
import type { NamedColor, TableGame } from "../../shared/protocol.ts";

const cards = (...colors: NamedColor[]) => colors.map((color, at) => <Card key={at} color={color} />);

const SCENES = {
  match: () => [
    <span key="clue" class="art-clue">{t("art-clue")}</span>,
    <span key="row" class="art-fan">{cards("yellow", "yellow", "yellow")}</span>,
  ],
  master: () => [
    <span key="one" class="art-pair">{cards("pink", "pink")}</span>,
    <span key="other" class="art-pair">
      {cards("teal")}
      <CardBack seat={2} />
    </span>,
  ],
  coloretto: () => [
    <span key="1" class="art-column">{cards("orange", "blue")}</span>,
    <span key="2" class="art-column">{cards("green", "purple", "red")}</span>,
    <span key="3" class="art-column">{cards("brown", "yellow")}</span>,
  ],
  mixer: () =>
    ["red", "green", "blue"].map((light) => <span key={light} class="art-light" data-light={light} />),
};

/** A small scene of the game, in its own cards. */
export function GameArt({ game }: { game: TableGame | "mixer" }) {
  return <div class="art" data-art={game} aria-hidden="true">{SCENES[game]()}</div>;
}
