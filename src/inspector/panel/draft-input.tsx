import { useState } from 'preact/hooks';

interface Props {
  readonly label: string;
  readonly class?: string;
  /** Follows the game, except while the field has the focus. */
  readonly shown: string;
  /** Whether the up and down arrows change it. */
  readonly isNumber?: boolean;
  readonly isInvalid?: boolean;
  /** Returns whether the text was taken. */
  onCommit(text: string): boolean;
  onLeave?(): void;
}

/** Enter or leaving commits what was typed, and Escape forgets it. */
export function DraftInput({ label, shown, isNumber, isInvalid, onCommit, onLeave, ...rest }: Props) {
  const [draft, setDraft] = useState<{ text: string; isTyped: boolean }>();
  const commit = (text: string) => {
    if (onCommit(text)) setDraft({ text, isTyped: false });
  };

  const onKeyDown = (event: KeyboardEvent) => {
    const input = event.currentTarget as HTMLInputElement;
    const direction = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (event.key === 'Enter' && draft?.isTyped) commit(draft.text);
    if (event.key === 'Escape') input.value = shown;
    if (direction && isNumber && Number.isFinite(Number(input.value))) {
      event.preventDefault();
      const step = event.shiftKey ? 10 : event.altKey ? 0.1 : 1;
      commit(String(Number((Number(input.value) + direction * step).toPrecision(12))));
    }
  };
  const onBlur = ({ currentTarget }: FocusEvent) => {
    const isKept = draft?.isTyped && (currentTarget as HTMLInputElement).value === draft.text;
    if (isKept) onCommit(draft.text);
    onLeave?.();
    setDraft(undefined);
  };

  return (
    <input
      {...rest}
      type="text"
      aria-label={label}
      aria-invalid={isInvalid}
      autocomplete="off"
      autocapitalize="off"
      spellcheck={false}
      value={draft?.text ?? shown}
      onFocus={(event) => {
        setDraft({ text: event.currentTarget.value, isTyped: false });
        event.currentTarget.select();
      }}
      onInput={(event) => setDraft({ text: event.currentTarget.value, isTyped: true })}
      onKeyDown={onKeyDown}
      onBlur={onBlur}
    />
  );
}

/** An `onCommit` that takes whole numbers only. */
export function ifWholeNumber(use: (value: number) => void): Props['onCommit'] {
  return (text) => {
    const isWhole = /^\s*\d+\s*$/.test(text);
    if (isWhole) use(Number(text));
    return isWhole;
  };
}
