import type { Component } from './component.ts';
import type { Resource } from './resource.ts';

export type Declaration = Component | Resource;

let recent: Declaration[] = [];

export function noteDeclaration(declaration: Declaration): void {
  recent.push(declaration);
}

/** What has been declared since the last call. Asked after each import, it tells what that plugin file declares. */
export function takeDeclarations(): Declaration[] {
  const taken = recent;
  recent = [];
  return taken;
}
