import { useEffect, useMemo, useState } from 'preact/hooks';
import { Button } from '../../render/index.ts';
import type { Notice } from '../notices.ts';
import { useApp } from './context.ts';
import { IconButton } from './icon.tsx';

export function NoticeList() {
  return (
    <div class="notices" aria-live="polite">
      {useApp().notices.shown.value.map((notice) => (
        <NoticePanel key={notice.text} notice={notice} />
      ))}
    </div>
  );
}

function NoticePanel({ notice }: { notice: Notice }) {
  const { dismiss } = useApp().notices;
  const { text, tone, buttons = [], picture, link } = notice;
  const press = (run: () => unknown) => () => {
    dismiss(notice);
    run();
  };
  return (
    <div class={`notice panel ${tone}`} role={tone === 'bad' ? 'alert' : 'status'}>
      {picture && <MarkedPicture {...picture} />}
      <p>{text}</p>
      {link && (
        <input
          type="text"
          aria-label="Link"
          readOnly
          value={link}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      )}
      {buttons.map(({ label, run }) => (
        <Button key={label} onClick={press(run)}>
          {label}
        </Button>
      ))}
      <IconButton icon="close" label="Dismiss" onClick={() => dismiss(notice)} />
    </div>
  );
}

function MarkedPicture({ file, spot, road }: NonNullable<Notice['picture']>) {
  const address = useMemo(() => URL.createObjectURL(file), [file]);
  useEffect(() => () => URL.revokeObjectURL(address), [address]);
  const [size, setSize] = useState<string>();
  return (
    <figure>
      <img
        src={address}
        onLoad={({ currentTarget }) => setSize(`${currentTarget.naturalWidth} ${currentTarget.naturalHeight}`)}
        alt={spot ? 'Your drawing, with a ring around the place' : 'Your drawing, with its road traced'}
      />
      {spot && <i style={{ left: `${spot.x * 100}%`, top: `${spot.y * 100}%` }} />}
      {road && size && (
        <svg viewBox={`0 0 ${size}`} preserveAspectRatio="none" aria-hidden="true">
          <polygon points={road.map(({ x, y }) => `${x},${y}`).join(' ')} />
        </svg>
      )}
    </figure>
  );
}
