interface Props {
  readonly names: readonly string[];
  readonly chosen: string;
  onChoose(name: string): void;
}

export function tabId(name: string): string {
  return `inspector-tab-${name}`;
}

export function TabList({ names, chosen, onChoose }: Props) {
  const onKeyDown = ({ key }: KeyboardEvent) => {
    const at = names.indexOf(chosen);
    const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % names.length, Home: 0, End: -1 }[key];
    const name = to === undefined ? undefined : names.at(to);
    if (!name) return;
    onChoose(name);
    document.getElementById(tabId(name))?.focus();
  };
  return (
    <div class="i-tabs" role="tablist" onKeyDown={onKeyDown}>
      {names.map((name) => (
        <button
          key={name}
          type="button"
          role="tab"
          id={tabId(name)}
          aria-selected={name === chosen}
          tabIndex={name === chosen ? 0 : -1}
          onClick={() => onChoose(name)}
        >
          {name}
        </button>
      ))}
    </div>
  );
}
