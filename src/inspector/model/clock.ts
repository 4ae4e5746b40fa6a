/** In ms. Taken hold of early, because in development `performance.now` is watched while a system runs. */
export const now = performance.now.bind(performance);
