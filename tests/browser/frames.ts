/**
 * Lets a test deliver the page's frames itself, at any rate: `await runFrames(count, perSecond, drawEvery)` in the page.
 * Software rendering is slow, so all but every `drawEvery`th frame find a picture of no size, and draw nothing.
 */
export async function takeOverFrames(page) {
  await page.addInitScript(() => {
    const requestRealFrame = window.requestAnimationFrame.bind(window);
    let waiting;
    let now;
    window.requestAnimationFrame = (callback) => (waiting ? waiting.push(callback) : requestRealFrame(callback));

    window.runFrames = async (count, perSecond = 60, drawEvery = Infinity) => {
      if (!waiting) {
        waiting = [];
        now = await new Promise(requestRealFrame);
      }
      const { style } = document.querySelector('main');
      for (let frame = 1; frame <= count; frame++) {
        style.display = frame % drawEvery === 0 ? '' : 'none';
        now += 1000 / perSecond;
        for (const callback of waiting.splice(0)) callback(now);
      }
      style.display = '';
    };
  });
}
