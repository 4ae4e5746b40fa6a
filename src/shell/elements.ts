// The fixed parts of index.html.
const byId = (id: string) => document.getElementById(id) as HTMLElement;

export const canvas = byId('picture') as HTMLCanvasElement;
export const overlays = byId('overlays');
export const pageRoot = byId('page');
export const dock = byId('dock');
export const splash = byId('splash');
