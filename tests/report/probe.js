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

  /** Whether the page leaves a key to the browser. */
  function leaves(key, target) {
    return target.dispatchEvent(
      new KeyboardEvent('keydown', {key, bubbles: true, cancelable: true}));
  }

  function press(key, target = find('#player')) {
    target.dispatchEvent(new KeyboardEvent('keydown', {key, bubbles: true}));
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
    for (const id of ['expected', 'actual', 'ledger'].filter(each => find(`#${each}`))) {
      navigator.clipboard.writeText = async text => { copied[id] = text; };
      find(`#copy-${id}`).click();
      await wait(0);
    }
    navigator.clipboard.writeText = () => Promise.reject(new Error('refused'));
    find('#copy-replay').click();
    await wait(0);
    copied.bySelection = getSelection().toString();
    find('#copy-input').click();
    await wait(0);
    const clipboardData = new DataTransfer();
    find('#input').dispatchEvent(new ClipboardEvent('copy', {clipboardData, bubbles: true}));
    copied.byKeys = clipboardData.getData('text/plain');
    return copied;
  }

  /** Zooms in, scrolls to the far corner, and asks for the parting. */
  async function returnToParting() {
    const viewport = find('.viewport');
    for (let i = 0; i < 12; i++) press('+');
    viewport.scrollTo(viewport.scrollWidth, viewport.scrollHeight);
    await wait(100);
    const away = viewport.scrollTop;
    find('#to-parting').click();
    await wait(100);
    const tops = findAll('.viewport').map(each => each.scrollTop);
    find('#zoom-fit').click();
    return {away, tops, second: second(), fitsScreen: fitsScreen()};
  }

  /** Whether the controls and every board can be on the screen at once. */
  function fitsScreen() {
    const bottoms = findAll('.viewport').map(each => each.getBoundingClientRect().bottom);
    return Math.max(...bottoms) - find('#player').getBoundingClientRect().top <= innerHeight;
  }

  async function drivePlayer() {
    const seen = {opensAt: second(), comparison: textOf('#comparison'), fitsScreen: fitsScreen()};
    seen.opensScrolledBy = find('.viewport').scrollTop;
    seen.scrollsDown = find('.viewport').scrollHeight > find('.viewport').clientHeight;
    seen.ledger = findAll('#unnamed:not([hidden]) tbody tr').map(
      row => [...row.children].map(cell => cell.textContent));
    seen.courses = findAll('.course').map(course => ({
      top: course.offsetTop,
      total: course.querySelector('.score b:last-child').textContent,
    }));
    seen.leavesKeys = [leaves(' ', find('#copy-input')), leaves(' ', document.body),
      leaves('End', document.body)];
    seen.ledgerScrolls = find('.ledger').scrollHeight > find('.ledger').clientHeight;
    seen.byKeys = ['Home', 'ArrowLeft', 'ArrowRight', 'ArrowRight', 'ArrowLeft', 'End',
      'ArrowRight'].map(key => press(key));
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
    ['+', '+', '+'].forEach(key => press(key));
    seen.tooltipStaysAfterZoom = !find('#tooltip').hidden;
    seen.zoomsTo = {top: find('.viewport').scrollTop, left: find('.viewport').scrollLeft};
    hover();
    dispatchEvent(new Event('scroll'));
    seen.tooltipStaysAfterScroll = !find('#tooltip').hidden;
    seen.scrollsZoomedIn = scrolls();
    find('#zoom-fit').click();

    press(' ');
    await wait(1500);
    seen.afterPlaying = press(' ');
    await wait(1500);
    seen.afterPausing = second();

    find('#previous').click();
    press(' ', find('#previous'));
    seen.playsAfterAClick = textOf('#play') === 'Pause';
    press('Home');
    if (!find('#to-parting').hidden) seen.parting = await returnToParting();
    return seen;
  }

  addEventListener('load', async () => {
    const seen = {errors};
    try {
      for (const id of ['program', 'verdict', 'clue', 'input', 'actual', 'replay', 'folder',
        'stderr', 'labels', 'input-key']) {
        seen[id] = textOf(`#${id}`);
      }
      seen.marked = findAll('mark').map(mark => mark.textContent);
      seen.further = findAll('.failure').map(card => card.textContent);
      seen.wideMessages = findAll('#detail, #stderr, .detail').filter(
        box => box.scrollWidth > box.clientWidth).length;
      seen.unwrapped = findAll('samp').map(lines => lines.textContent);
      seen.dialogue = findAll('#dialogue tr').map(
        row => [...row.cells].map(cell => cell.textContent));
      seen.figures = findAll('#figures svg').map(svg => ({
        texts: [...svg.querySelectorAll('text')].map(text => text.textContent),
        arrows: svg.querySelectorAll('[marker-end]').length,
        height: svg.getBoundingClientRect().height,
      }));
      seen.lowestButton = Math.min(
        ...findAll('button').map(button => button.offsetHeight).filter(height => height > 0));
      seen.cutTitles = findAll('h3').filter(title => title.scrollWidth > title.clientWidth).length;
      seen.injected = findAll('img, #injected').length;
      seen.background = getComputedStyle(document.body).backgroundColor;
      seen.overflows = document.documentElement.scrollWidth > innerWidth;
      seen.copied = await copy();
      if (find('#player')) seen.player = await drivePlayer();
    } catch (error) {
      errors.push(error.stack);
    }
    const result = document.createElement('pre');
    result.id = 'probe';
    result.textContent = JSON.stringify(seen);
    document.body.append(result);
  });
})();
