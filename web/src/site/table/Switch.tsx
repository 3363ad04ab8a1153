interface Props {
  name: string;
  label: string;
  help?: string;
  on: boolean;
  /** `box.checked` is what was asked for. */
  onChange(box: HTMLInputElement): void;
}

/** A setting's row: what it is, a line of help, and its switch. */
export function Switch({ name, label, help, on, onChange }: Props) {
  return (
    <label class="setting">
      <span>
        {label} {help && <small class="muted">{help}</small>}
      </span>
      <input
        type="checkbox"
        role="switch"
        name={name}
        checked={on}
        onChange={(e) => onChange(e.currentTarget)}
      />
    </label>
  );
}
