// Test files share their modules, so one's components would count as duplicates in the next.
import { afterAll } from 'vitest';
import { takeDeclarations } from '../src/ecs/index.ts';
import '../src/registry/index.ts';

afterAll(() => void takeDeclarations());
