import { type Finding, isPenLine } from './figure.ts';
import { stagesFor } from './guesses.ts';
import { judge } from './judge.ts';
import type { Mask } from './mask.ts';
import type { Picture } from './picture.ts';
import type { Ring } from './ring.ts';

/** A ring with less doubt than this is surely the road, and ends the search. */
const SURE = 0.02;
/** A ring with less doubt than this needs no last resort, and overrules a fault that a likelier guess found. */
const CONVINCING = 0.3;
/** A later guess must give a ring with at most this share of the doubt of an earlier one. */
const CLEARLY_BETTER = 0.7;
/** A pen line may be one outline of a road that another guess sees whole. */
const PEN_LINE_DOUBT = 0.25;
/**
 * A ring as square as the page may be the ground around a drawing, and one shorter than the picture is wide may be a
 * mere detail. Their unevenness counts this many times.
 */
const SUSPECT_DOUBT = 3;

export interface Verdict {
  finding: Exclude<Finding, { kind: 'nothing' }>;
  mask: Mask;
}

function doubtOf(ring: Ring, { width, height }: Mask): number {
  if (isPenLine(ring)) return Math.max(PEN_LINE_DOUBT, ring.unevenness);
  return ring.unevenness * (ring.pageLike || ring.length < Math.max(width, height) ? SUSPECT_DOUBT : 1);
}

function isConvincing(verdict: Verdict | undefined, trustsPenLines = false): boolean {
  if (verdict?.finding.kind !== 'ring') return false;
  const { ring } = verdict.finding;
  return (trustsPenLines || !isPenLine(ring)) && doubtOf(ring, verdict.mask) < CONVINCING;
}

/** The most road-like ring of any guess, or else the fault that the likeliest guess shows. */
export function searchPicture(picture: Picture, onGuess: () => void): Verdict | undefined {
  let best: Verdict | undefined;
  let bar = Infinity;
  for (const { guesses, trustsPenLines } of stagesFor(picture)) {
    for (const guess of guesses) {
      const { mask } = guess;
      const finding = judge(picture, { ...guess, mend: guess.mend && !isConvincing(best) });
      const doubt = finding.kind === 'ring' ? doubtOf(finding.ring, mask) : Infinity;
      if (finding.kind === 'ring' && doubt < bar) {
        best = { finding, mask };
        if (doubt < SURE) return best;
        bar = CLEARLY_BETTER * doubt;
      }
      if (finding.kind === 'open' || finding.kind === 'branch') best ??= { finding, mask };
      bar = Math.min(bar, CONVINCING);
      onGuess();
    }
    if (isConvincing(best, trustsPenLines)) break;
  }
  return best;
}
