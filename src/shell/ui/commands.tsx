import type { Session } from '../play/session.ts';
import { Button } from './sheet.tsx';

/** The buttons that the scene's views have added. */
export function Commands({ open }: { open: Session }) {
  void open.revision.value;
  const { commands } = open.presentation;
  if (commands.length === 0) return null;
  return (
    <div class="commands">
      {commands.map(({ label, run }) => (
        <Button key={label} onClick={run}>
          {label}
        </Button>
      ))}
    </div>
  );
}
