import { barsAcross, withoutBar } from './bars.ts';
import { type Finding, findRoad, isPenLine } from './figure.ts';
import { type Guess, guessesFor } from './guesses.ts';
import { type Mask, withoutThinLines } from './mask.ts';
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
/** A ring as square as the page may be the ground around a drawing, so its unevenness counts this many times. */
const PAGE_DOUBT = 3;
const MAX_BARS = 3;
/** Lines and gaps up to these shares of the strokes' thickness are mended. */
const MENDS = [0.2, 0.45];

export interface Verdict {
  finding: Exclude<Finding, { kind: 'nothing' }>;
  mask: Mask;
}

function doubtOf(ring: Ring): number {
  return isPenLine(ring) ? PEN_LINE_DOUBT : ring.unevenness * (ring.pageLike ? PAGE_DOUBT : 1);
}

function isConvincing(verdict: Verdict | undefined): boolean {
  const finding = verdict?.finding;
  return finding?.kind === 'ring' && !isPenLine(finding.ring) && doubtOf(finding.ring) < CONVINCING;
}

/** Outlines that a start line joins are followed from outside, which misses walls between stretches. This sees them. */
function fromWithin(mask: Mask, hollow: Ring): Ring {
  for (const bar of barsAcross(mask, hollow).slice(0, MAX_BARS)) {
    const opened = findRoad(withoutBar(mask, hollow, bar));
    if (opened.kind === 'ring' && opened.ring.outlined && !opened.ring.hollow) return opened.ring;
  }
  return hollow;
}

/** What a guess shows as it is or, where that makes a ring of a fault, with its thin lines and gaps mended. */
function judge({ mask, whole, mend }: Guess): Finding {
  const finding = findRoad(mask);
  if (finding.kind === 'ring' && finding.ring.hollow) return { kind: 'ring', ring: fromWithin(mask, finding.ring) };
  if (finding.kind === 'ring') return whole || !isPenLine(finding.ring) ? finding : { kind: 'nothing' };
  if (!mend || finding.kind === 'nothing') return finding;
  for (const radius of new Set(MENDS.map((share) => Math.max(1, Math.round(share * finding.thickness))))) {
    const mended = findRoad(withoutThinLines(mask, radius));
    if (mended.kind === 'ring' && !isPenLine(mended.ring)) return mended;
  }
  return finding;
}

/** The most road-like ring of any guess, or else the fault that the likeliest guess shows. */
export function searchPicture(picture: Picture, onGuess: () => void): Verdict | undefined {
  let best: Verdict | undefined;
  let bar = Infinity;
  for (const stage of guessesFor(picture)) {
    for (const guess of stage) {
      const finding = judge({ ...guess, mend: guess.mend && !isConvincing(best) });
      if (finding.kind === 'ring' && doubtOf(finding.ring) < bar) {
        best = { finding, mask: guess.mask };
        if (doubtOf(finding.ring) < SURE) return best;
        bar = CLEARLY_BETTER * doubtOf(finding.ring);
      }
      if (finding.kind === 'open' || finding.kind === 'branch') best ??= { finding, mask: guess.mask };
      bar = Math.min(bar, CONVINCING);
      onGuess();
    }
    if (isConvincing(best)) break;
  }
  return best;
}
