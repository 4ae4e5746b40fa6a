import { InputError } from '../../ecs/index.ts';
import {
  checkCharacters,
  checkEven,
  type Row,
  type Tiles,
  unknownCharacter,
  withoutCaptions,
  withoutIndent,
} from './rows.ts';

const ALLOWED = '+ or o for a post, - and | for walls, . for an unknown wall, S for the start and G for a goal';

export const isPostRow = ({ text }: Row) => /^\s*[+o][-. ]+[+o][-. +o]*$/.test(text.trimEnd()) && text.includes('-');

/** A line of posts and the walls between them. */
function wallTiles({ line, text }: Row, pitch: number): string {
  let tiles = '';
  for (let at = 0; at < text.length; at += pitch) {
    if (!/[+o]/.test(text[at])) {
      throw new InputError(`The rows are uneven: line ${line} needs a post (+ or o) in column ${at + 1}.`);
    }
    const between = text.slice(at + 1, at + pitch);
    if (between) tiles += between.trim() ? '##' : '#.';
  }
  return `${tiles}#`;
}

/** A line of cells and the walls between them. */
function cellTiles({ line, text }: Row, pitch: number): string {
  let tiles = '';
  for (let at = 0; at < text.length; at += pitch) {
    if (!/[|. ]/.test(text[at])) throw unknownCharacter(line, at + 1, text[at], '|, . or a space between two cells');
    const cell = text.slice(at + 1, at + pitch);
    const stray = /[^ sg]/i.exec(cell);
    if (stray) throw unknownCharacter(line, at + 2 + stray.index, stray[0], 'S, G or spaces inside a cell');
    tiles += text[at] === ' ' ? '.' : '#';
    if (cell) tiles += cell.trim().charAt(0).toUpperCase() || '.';
  }
  return tiles;
}

/** Micromouse text, in which lines of posts and lines of cells take turns. Each post, wall and cell becomes a tile. */
export function readMicromouse(lines: Row[]): Tiles {
  const belongs = ({ text }: Row) => /^\s*[|]|[+o][-.]+[+o]|^\s*[+o][-. +o]+$/.test(text);
  const drawn = withoutCaptions(lines, belongs).map(({ line, text }) => ({ line, text: text.trimEnd() }));
  checkCharacters(drawn, /[^-+o|. \tsgSG]/u, ALLOWED);
  const block = withoutIndent(drawn);
  const posts = (block.find(isPostRow) ?? block[0]).text;
  const pitch = Math.max(2, posts.slice(1).search(/[+o]/) + 1);
  const rows: Row[] = [];
  for (const { line, text } of block) {
    const hasPosts = /[+o]/.test(text);
    // A line of cells without any wall is blank, and so was dropped.
    if (hasPosts && rows.length % 2 === 1) rows.push({ line: line - 1, text: ' '.repeat(posts.length) });
    if (!hasPosts && rows.length % 2 === 0) throw new InputError(`A line of posts is missing above line ${line}.`);
    rows.push({ line, text: hasPosts ? text : text.padEnd(posts.length) });
  }
  if (rows.length % 2 === 0) throw new InputError(`A line of posts is missing below line ${rows.at(-1)?.line}.`);
  checkEven(rows);
  const tiles = rows.map((row, index) => {
    const text = index % 2 === 0 ? wallTiles(row, pitch) : cellTiles(row, pitch);
    const isEdge = index === 0 || index === rows.length - 1;
    return { line: row.line, text: isEdge ? '#'.repeat(text.length) : `#${text.slice(1, -1)}#` };
  });
  checkEven(tiles);
  return { rows: tiles, tilesPerCell: 2 };
}
