import { type Finding, findRoad, isPenLine } from './figure.ts';
import { type Guess, guessesFor } from './guesses.ts';
import { type Mask, withoutThinLines } from './mask.ts';
import type { Picture } from './picture.ts';
import type { Ring } from './ring.ts';

/** A ring that is this even is surely the road, and ends the search. */
const SURE = 0.07;
/** A later guess must give a ring with at most this share of the doubt of an earlier one. */
const CLEARLY_BETTER = 0.7;
/** Once the likeliest guess has found a fault, only a ring with less doubt than this overrules it. */
const CONVINCING = 0.3;
/** What a pen line adds to the doubt: it may be one outline of a road that another guess sees whole. */
const PEN_LINE_DOUBT = 0.2;
/** Lines and gaps up to these shares of the strokes' thickness are mended. */
const MENDS = [0.2, 0.45];
/** How many guesses get mended. */
const MENDED_GUESSES = 3;

function doubtOf(ring: Ring): number {
  // The width of a pen line is too few pixels to be even.
  return isPenLine(ring) ? PEN_LINE_DOUBT : ring.unevenness;
}

/** What a guess shows as it is, and then with its thin lines and gaps mended. */
function* findingsOf({ mask, whole }: Guess, mend: boolean): Generator<Finding> {
  const plain = findRoad(mask);
  if (whole || plain.kind !== 'ring' || !isPenLine(plain.ring)) yield plain;
  if (!mend || plain.kind === 'nothing') return;
  if (plain.kind === 'ring' && isPenLine(plain.ring)) return;
  const thickness = plain.kind === 'ring' ? plain.ring.width * (1 - plain.ring.groundShare) : plain.thickness;
  if (plain.kind === 'ring' && plain.ring.hollow) return;
  for (const radius of new Set(MENDS.map((share) => Math.max(1, Math.round(share * thickness))))) {
    const mended = findRoad(withoutThinLines(mask, radius));
    if (mended.kind !== 'ring') continue;
    yield mended;
    return;
  }
}

/** The most road-like ring of any guess, or else the fault that the likeliest guess shows, with its mask. */
export function searchPicture(picture: Picture, onGuess: () => void): { finding: Finding; mask: Mask } {
  let best: { finding: Finding; mask: Mask } | undefined;
  let bar = Infinity;
  let tried = 0;
  for (const guess of guessesFor(picture)) {
    for (const finding of findingsOf(guess, tried++ < MENDED_GUESSES)) {
      if (finding.kind !== 'ring') {
        if (!best || best.finding.kind === 'nothing') best = { finding, mask: guess.mask };
        bar = Math.min(bar, CONVINCING);
      } else if (doubtOf(finding.ring) < bar) {
        best = { finding, mask: guess.mask };
        if (doubtOf(finding.ring) < SURE) return best;
        bar = CLEARLY_BETTER * doubtOf(finding.ring);
      }
    }
    onGuess();
  }
  return best as { finding: Finding; mask: Mask };
}
