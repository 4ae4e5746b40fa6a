import type { ComponentChildren } from 'preact';

/** Outlines on a 16 × 16 grid. */
const ICONS = {
  again: 'M2.8 8a5.2 5.2 0 1 0 1.7-3.85M4.2 1.6v2.8H7',
  back: 'M4 3.5v9M12 3.8v8.4L6.5 8z',
  close: 'M4 4l8 8M12 4l-8 8',
  forward: 'M12 3.5v9M4 3.8v8.4L9.5 8z',
  go: 'M3 8h10M9 4l4 4-4 4',
  graph: 'M2 12l3.5-6 3 4L14 3',
  list: 'M10 3.5L5.5 8l4.5 4.5',
  open: 'M8 10.5v-8M4.8 5.5L8 2.3l3.2 3.2M2.5 10.5v3h11v-3',
  pause: 'M5.2 3.3v9.4M10.8 3.3v9.4',
  play: 'M4.8 3v10L13 8z',
  save: 'M8 2.3v8M4.8 7.3L8 10.5l3.2-3.2M2.5 10.5v3h11v-3',
  search: 'M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9zM10.4 10.4L14 14',
  trash: 'M2.8 4.3h10.4M6 4V2.5h4V4M4.2 4.5l.6 9h6.4l.6-9M6.8 7v4M9.2 7v4',
};

type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class={`i-icon i-icon-${name}`} viewBox="0 0 16 16" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

interface ButtonProps {
  readonly icon?: IconName;
  readonly label: string;
  readonly class?: string;
  readonly disabled?: boolean;
  onClick(): void;
}

export function IconButton({ icon, label, class: more = '', ...rest }: ButtonProps & { icon: IconName }) {
  return (
    <button type="button" class={`i-icon-button ${more}`} aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
    </button>
  );
}

export function Button({ icon, label, class: more = '', ...rest }: ButtonProps & { title?: string }) {
  return (
    <button type="button" class={`i-button ${more}`} {...rest}>
      {icon && <Icon name={icon} />}
      {label}
    </button>
  );
}

export interface SwitchProps {
  readonly label: string;
  readonly isOn: boolean;
  onChange(isOn: boolean): void;
}

export function Switch({ label, isOn, onChange }: SwitchProps) {
  return (
    <input
      class="i-switch"
      type="checkbox"
      role="switch"
      aria-label={label}
      aria-checked={isOn}
      checked={isOn}
      onChange={(event) => onChange(event.currentTarget.checked)}
    />
  );
}

interface SectionProps {
  readonly title: string;
  /** At the right of the title. */
  readonly aside?: ComponentChildren;
  readonly children?: ComponentChildren;
}

export function Section({ title, aside, children }: SectionProps) {
  return (
    <div class="i-section">
      <div class="i-heading">
        <h3>{title}</h3>
        {aside}
      </div>
      {children}
    </div>
  );
}

export function Terms({ class: className, terms }: { class: string; terms: Record<string, string | number> }) {
  return (
    <dl class={className}>
      {Object.entries(terms).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** A `ref` that scrolls to what has just appeared. */
export function reveal(element: Element | null): void {
  queueMicrotask(() => element?.scrollIntoView({ block: 'nearest' }));
}

export function count(amount: number, one: string, many = `${one}s`): string {
  return `${amount.toLocaleString('en')} ${amount === 1 ? one : many}`;
}
