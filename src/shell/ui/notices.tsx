import { useEffect, useMemo } from 'preact/hooks';
import type { Notice } from '../notices.ts';
import { useApp } from './context.ts';
import { IconButton } from './icon.tsx';

export function NoticeList() {
  const { shown, dismiss } = useApp().notices;
  return (
    <div class="notices" aria-live="polite">
      {shown.value.map((notice) => (
        <div key={notice.text} class={`notice panel ${notice.tone}`} role={notice.tone === 'bad' ? 'alert' : 'status'}>
          <p>{notice.text}</p>
          <IconButton icon="close" label="Dismiss" onClick={() => dismiss(notice)} />
          {notice.picture && <MarkedPicture {...notice.picture} />}
        </div>
      ))}
    </div>
  );
}

function MarkedPicture({ file, x, y }: NonNullable<Notice['picture']>) {
  const address = useMemo(() => URL.createObjectURL(file), [file]);
  useEffect(() => () => URL.revokeObjectURL(address), [address]);
  return (
    <figure>
      <img src={address} alt="Your drawing, with a ring around the place" />
      <i style={{ left: `${x * 100}%`, top: `${y * 100}%` }} />
    </figure>
  );
}
