import { useMemo } from "preact/hooks";
import { encode } from "uqr";

/** Throws when the text is too long for a QR code: over 2,953 bytes. */
export function QrCode({ text, label }: { text: string; label: string }) {
  const [size, path] = useMemo(() => {
    const { size, data } = encode(text, { border: 4 });
    return [size, data.flatMap((row, y) => row.map((dark, x) => dark ? `M${x} ${y}h1v1h-1z` : "")).join("")];
  }, [text]);
  return (
    <svg
      class="qr"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={label}
      shape-rendering="crispEdges"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={path} fill="#000" />
    </svg>
  );
}
