import { useEffect, useState } from "preact/hooks";
import { passes } from "../../mixing/color.ts";
import { bare } from "../../mixing/format.ts";
import { copy } from "../../shared/clipboard.ts";
import { dataAddress, saveFile } from "../../shared/download.ts";
import { t } from "../../shared/i18n.ts";
import type { Tries } from "../progress/progress.ts";
import { drawDaily, SIDE } from "./picture.ts";
import { countMatched, type Round } from "./rounds.ts";

const FILE_NAME = "color-mixer-daily.png";

interface Props {
  title: string;
  streak: string;
  rounds: Round[];
  tries: Tries;
}

export function DailyResult({ title, streak, rounds, tries }: Props) {
  const score = t("matched-of", { count: countMatched(rounds, tries), rounds: rounds.length });
  const [picture, setPicture] = useState<{ file: File; url: string }>();
  const [copied, setCopied] = useState<boolean>();
  useEffect(() => {
    drawDaily(rounds, tries, { title, score, streak }).then(async (png) =>
      setPicture({ file: new File([png], FILE_NAME, { type: png.type }), url: await dataAddress(png) })
    );
  }, [title, score, streak]);

  const checks = rounds.map((round, at) =>
    tries[at].map((sliders) => passes(round, sliders) ? "✅" : "❌").join("")
  );
  // Only hits and misses: no color and no distance, which would help whoever plays next.
  const text = bare([title, score, ...checks, streak, new URL("#daily", location.href).href].join("\n"));
  const files = picture ? [picture.file] : [];
  const shareable = navigator.canShare?.({ files });
  // Closing the device's own sheet is a rejection too.
  const send = () =>
    shareable ? navigator.share({ files }).catch(() => {}) : saveFile(FILE_NAME, files[0], files[0].type);
  return (
    <>
      <img
        id="result"
        src={picture?.url}
        width={SIDE}
        height={SIDE}
        alt={[title, score, ...checks, streak].join("\n")}
      />
      <div class="buttons fill">
        <button type="button" class="button primary" disabled={!picture} onClick={send}>
          {t(shareable ? "daily-share" : "daily-save")}
        </button>
        <button type="button" class="button" onClick={async () => setCopied(await copy(text))}>
          {t("copy-result")}
        </button>
      </div>
      <p role="status" class="daily-copy">
        {copied === false ? `${text}\n${t("copy-failed")}` : copied ? t("copied") : t("daily-picture")}
      </p>
    </>
  );
}
