import { level, levelKind, type Maze, readMaze } from 'babylon-arcade';

/** The classic map, which opens a run, or the player's own maze, which is played alone. */
export interface MazeFile {
  readonly maze: Maze;
  readonly isOwn: boolean;
}

export const mazeFile = level<MazeFile>({
  label: 'maze',
  file: new URL('../../../../assets/maze/classic.txt', import.meta.url),
  accepts: (bytes) => levelKind(bytes) === 'maze',
  read: async (bytes, { ownName }) => ({ maze: await readMaze(bytes), isOwn: ownName !== undefined }),
});
