import { useEffect, useState } from "preact/hooks";
import { dataAddress, saveFile } from "../../shared/download.ts";
import { t } from "../../shared/i18n.ts";
import { Button } from "../../site/parts/Button.tsx";
import { Dialog } from "../../site/parts/Dialog.tsx";
import "./share.css";

interface Props {
  /** The name under which it is saved. */
  name: string;
  alt: string;
  draw(): Promise<Blob>;
}

/** Browsers share files only over HTTPS. Saving, and a long press on the picture, work anywhere. */
function Picture({ name, alt, draw }: Props) {
  const [drawn, setDrawn] = useState<{ file: File; url: string } | null>();
  useEffect(() => {
    draw().then(
      async (png) =>
        setDrawn({ file: new File([png], name, { type: png.type }), url: await dataAddress(png) }),
      () => setDrawn(null),
    );
  }, []);
  if (drawn === null) return <p role="alert">{t("match-picture-failed")}</p>;
  if (!drawn) return null;

  const { file, url } = drawn;
  const shareable = navigator.canShare?.({ files: [file] });
  return (
    <div class="match-picture stack">
      <img src={url} alt={alt} />
      <div class="row fill">
        {shareable && (
          // Closing the device's own sheet is a rejection too.
          <Button
            does="share-picture"
            look="primary"
            onClick={() => navigator.share({ files: [file] }).catch(() => {})}
          >
            {t("match-picture-send")}
          </Button>
        )}
        <Button
          does="save-picture"
          icon="download"
          look={shareable ? undefined : "primary"}
          onClick={() => saveFile(name, file, file.type)}
        >
          {t("match-picture-save")}
        </Button>
      </div>
      <p class="muted">{t("match-picture-help")}</p>
    </div>
  );
}

export function Share(props: Props) {
  const [open, setOpen] = useState(false);
  return (
    <div class="match-share">
      <Button does="picture" onClick={() => setOpen(true)}>{t("match-picture")}</Button>
      {open && (
        <Dialog title={t("match-picture")} onClose={() => setOpen(false)}>
          <Picture {...props} />
        </Dialog>
      )}
    </div>
  );
}
