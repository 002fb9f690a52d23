// Uses a report as a reader would, and leaves what it saw in #probe for browser_test.py.
// It is put before the page's own script, so that it hears of every error.
'use strict';

(() => {
  const errors = [];
  addEventListener('error', event => errors.push(event.message));
  addEventListener('unhandledrejection', event => errors.push(String(event.reason)));
  addEventListener('securitypolicyviolation', event => errors.push(`blocked ${event.blockedURI}`));

  const find = selector => document.querySelector(selector);
  const findAll = selector => [...document.querySelectorAll(selector)];
  const textOf = selector => find(selector).textContent;
  const wait = milliseconds => new Promise(resolve => setTimeout(resolve, milliseconds));
  const second = () => Number(/\d+/.exec(textOf('#clock'))[0]);

  function press(key) {
    document.body.dispatchEvent(new KeyboardEvent('keydown', {key, bubbles: true}));
    return second();
  }

  function slideTo(value) {
    find('#slider').value = value;
    find('#slider').dispatchEvent(new Event('input'));
    return second();
  }

  /** The tooltip over the middle of the first board. */
  function hover() {
    const {left, top, width, height} = find('canvas').getBoundingClientRect();
    find('canvas').dispatchEvent(
      new MouseEvent('mousemove', {clientX: left + width / 2, clientY: top + height / 2}));
    return find('#tooltip').hidden ? '' : textOf('#tooltip');
  }

  function canvasHash() {
    return [...find('canvas').toDataURL()].reduce((sum, c) => (sum * 31 + c.charCodeAt()) | 0, 0);
  }

  async function copy() {
    const copied = {};
    navigator.clipboard.writeText = async text => { copied.byApi = text; };
    find('#copy-input').click();
    await wait(0);
    navigator.clipboard.writeText = () => Promise.reject(new Error('refused'));
    find('#copy-replay').click();
    await wait(0);
    copied.bySelection = getSelection().toString();
    return copied;
  }

  async function drivePlayer() {
    const seen = {opensAt: second(), comparison: textOf('#comparison')};
    seen.courses = findAll('.course').map(course => ({
      top: course.offsetTop,
      total: course.querySelector('.score b:last-child').textContent,
    }));
    seen.byKeys = ['Home', 'ArrowLeft', 'ArrowRight', 'ArrowRight', 'ArrowLeft', 'End',
      'ArrowRight'].map(press);
    seen.sliderAfterKeys = Number(find('#slider').value);
    seen.bySlider = slideTo(3);
    seen.laterPicture = canvasHash();
    await wait(1000);
    seen.address = location.hash;

    press('Home');
    seen.firstPicture = canvasHash();
    seen.stories = findAll('.story').map(story => story.textContent);
    seen.tooltip = hover();
    const scrolls = () => find('.viewport').scrollWidth > find('.viewport').clientWidth;
    seen.scrollsAtFirst = scrolls();
    ['+', '+', '+'].forEach(press);
    seen.scrollsZoomedIn = scrolls();
    find('#zoom-fit').click();

    press(' ');
    await wait(1500);
    seen.afterPlaying = press(' ');
    await wait(1500);
    seen.afterPausing = second();
    return seen;
  }

  addEventListener('load', async () => {
    const seen = {errors};
    try {
      for (const id of ['program', 'input', 'actual', 'replay']) seen[id] = textOf(`#${id}`);
      seen.injected = findAll('img, #injected').length;
      seen.background = getComputedStyle(document.body).backgroundColor;
      seen.overflows = document.documentElement.scrollWidth > innerWidth;
      seen.copied = await copy();
      if (!find('#player').hidden) seen.player = await drivePlayer();
    } catch (error) {
      errors.push(error.stack);
    }
    const result = document.createElement('pre');
    result.id = 'probe';
    result.textContent = JSON.stringify(seen);
    document.body.append(result);
  });
})();
