import type { ComponentType } from "preact";
import { useState } from "preact/hooks";
import type { BotGame, BotGameProps, Lazy } from "../../games/manifest.ts";
import { api } from "../../shared/api.ts";
import { GAMES } from "../../shared/declared.ts";
import { t } from "../../shared/i18n.ts";
import { lastName, rememberName } from "../../shared/name.ts";
import type { OpenTable, Seated, TableGame } from "../../shared/protocol.ts";
import { manifestOf } from "../games.ts";
import { keepSeat } from "../memory.ts";
import { Dialog } from "../parts/Dialog.tsx";
import { Form, NameField } from "../parts/Form.tsx";
import { Icon, type IconName } from "../parts/Icon.tsx";
import { LevelSelect } from "../parts/LevelSelect.tsx";
import { useModule, Waiting } from "../parts/loading.tsx";
import { fitsPocket, keeping, server } from "../pocket/here.ts";
import { WhenKept } from "../pocket/later.tsx";
import { go, tablePath } from "../routes.ts";
import { startOnArrival } from "../session/hosting.ts";
import { GameArt } from "../parts/GameArt.tsx";
import "./ways.css";

const noForm: Lazy<ComponentType<BotGameProps>> = () => Promise.resolve({ default: () => null });

function Way({ way, icon }: { way: string; icon: IconName }) {
  return (
    <button
      type="submit"
      name="way"
      value={way}
      class={way === (server ? "bots" : "friends") ? "button way primary" : "button way"}
    >
      <Icon name={icon} />
      <span>
        {t(`way-${way}`)} <small>{t(`way-${way}-about`)}</small>
      </span>
    </button>
  );
}

interface Props {
  game: TableGame;
  /** For someone who has already chosen the way. */
  friendsOnly?: boolean;
  onClose(): void;
}

export function NewTable({ game, friendsOnly, onClose }: Props) {
  const { bots, botGame, guide } = manifestOf(game);
  const [chosen, choose] = useState<BotGame>(() =>
    botGame?.last() ?? { options: {}, seats: bots + 1, level: "normal" }
  );
  const [BotForm, meanwhile] = useModule(botGame?.form ?? noForm);
  const [waiting, setWaiting] = useState(false);
  const kept = keeping.value === "kept" && fitsPocket(game);

  /** Where no friend need come, the device holds the table if it can, so that losing the network stops nothing. */
  async function openTable(body: OpenTable, way: string): Promise<Seated> {
    if (!kept || way === "friends") return api("tables", { body });
    setWaiting(true);
    return await api<Seated>("tables", { body, onDevice: true })
      .catch((error) => server ? Promise.reject(error) : api<Seated>("tables", { body }))
      .finally(() => setWaiting(false));
  }

  async function open({ name, way = server ? "bots" : "friends" }: Record<string, string>): Promise<void> {
    const typed = name.trim();
    // Among bots, nobody needs to know who you are.
    const body = { game, name: typed || (way === "friends" ? "" : t("nameless")) };
    const options = way === "friends"
      ? {}
      : { ...chosen.options, ...way === "guide" && guide!.shortened?.(chosen.options) };
    const { code, token } = await openTable({ ...body, options }, way);
    if (typed) rememberName(typed);
    go(tablePath(code, way === "guide" ? way : undefined));
    keepSeat(code, token);
    if (way === "bots") startOnArrival(code, chosen.seats, chosen.level);
    if (way === "guide") startOnArrival(code, bots + 1, "easy");
  }

  // A part that came late would move the buttons under a finger.
  const form = botGame && !BotForm ? meanwhile : (
    <Form class="stack" submit={open}>
      <NameField value={lastName()} focused />
      {!server && <Way way="friends" icon="people" />}
      {!friendsOnly && (
        <>
          {BotForm && <BotForm game={chosen} change={choose} />}
          <div class="row joined">
            <Way way="bots" icon="bot" />
            {GAMES[game].levels && !botGame && (
              <LevelSelect
                level={chosen.level}
                choose={(level) => choose({ ...chosen, level })}
              />
            )}
          </div>
          {guide && <Way way="guide" icon="bulb" />}
          {kept && <Way way="device" icon="phone" />}
        </>
      )}
      {waiting && <Waiting />}
    </Form>
  );
  return (
    <Dialog
      title={t(`game-${game}`)}
      cloth={game}
      picture={<GameArt game={manifestOf(game)} small />}
      onClose={onClose}
    >
      {server ? <WhenKept>{form}</WhenKept> : form}
    </Dialog>
  );
}
