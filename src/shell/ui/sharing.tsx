import { Button } from '../../render/index.ts';
import type { Session } from '../session.ts';
import { useApp } from './context.ts';

export function ShareButton({ open }: { open: Session }) {
  const app = useApp();
  const share = () => import('../challenge.ts').then(({ share }) => share(app, open)).catch(app.notices.showError);
  return (
    <Button disabled={!app.takesPresses} title="Copy a link that challenges a friend to this game" onClick={share}>
      {open.challenge ? 'Share back' : 'Share'}
    </Button>
  );
}

/** For the level that came with a challenge. */
export function KeepButton({ open }: { open: Session }) {
  const { ownLevels, notices, takesPresses } = useApp();
  if (!open.challenge || !open.level) return null;
  return (
    <Button disabled={!takesPresses} onClick={() => ownLevels.keep(open).catch(notices.showError)}>
      Keep this {open.rules.scene.level?.label}
    </Button>
  );
}
