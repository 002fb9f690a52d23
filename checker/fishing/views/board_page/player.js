// Steps the courses through the seconds, by keys, buttons, the slider and `#second=N`.
/* global byId, buildScene, describeDifferences, findDifferences, leavesGrid */
/* global Camera, CourseView, FEW_SHARKS */
/* exported Player */
'use strict';

const ADDRESS_DELAY_MS = 300;
const MAX_SPOTLIT = 3;

function secondInAddress() {
  const match = /^#second=(\d+)$/.exec(location.hash);
  return match ? Number(match[1]) : 0;
}

class Player {
  constructor(board) {
    const shore = board.courses.some(course => leavesGrid(board, course)) ? 1 : 0;
    this.board = board;
    this.views = board.courses.map(course => new CourseView(board, course, shore));
    this.camera = new Camera(board, shore, this.views);
    this.lastSecond = Math.max(1, ...board.courses.map(course => course.seconds.length));
    this.second = 0;
    this.playTimer = null;
    this.addressTimer = null;
  }

  start() {
    const partsAt = this.board.parts_at;
    byId('player').hidden = false;
    byId('courses').append(...this.views.map(view => view.root));
    byId('slider').max = this.lastSecond;
    // A clock that grew with its digits would move the slider under the pointer.
    byId('clock').style.minWidth = `${9 + 2 * String(this.lastSecond).length}ch`;
    byId('to-parting').hidden = !partsAt;
    byId('to-parting').textContent = `They part in second ${partsAt}`;
    this.listenToControls();
    this.listenToKeys();
    this.camera.refresh();
    this.show(secondInAddress() || partsAt || 1);
  }

  listenToControls() {
    const clicks = {
      'previous': () => this.seek(this.second - 1),
      'next': () => this.seek(this.second + 1),
      'to-parting': () => this.seek(this.board.parts_at),
      'play': () => this.togglePlay(),
      'zoom-in': () => this.camera.zoom(1),
      'zoom-out': () => this.camera.zoom(-1),
      'zoom-fit': () => this.camera.fit(),
    };
    for (const [id, action] of Object.entries(clicks)) byId(id).addEventListener('click', action);
    byId('slider').addEventListener('input', event => this.seek(Number(event.target.value)));
    addEventListener('hashchange', () => this.seek(secondInAddress() || this.second));
    // Unlike the window's resize event, this also sees the page gain a scroll bar.
    new ResizeObserver(() => this.camera.refresh()).observe(document.querySelector('header'));
    addEventListener('resize', () => this.camera.refresh());
    matchMedia('(prefers-color-scheme: dark)').addEventListener(
      'change', () => this.views.forEach(view => view.paint()));
  }

  listenToKeys() {
    const actions = new Map([
      ['ArrowLeft', () => this.seek(this.second - 1)],
      ['ArrowRight', () => this.seek(this.second + 1)],
      ['Home', () => this.seek(1)],
      ['End', () => this.seek(this.lastSecond)],
      [' ', () => this.togglePlay()],
      ['+', () => this.camera.zoom(1)],
      ['=', () => this.camera.zoom(1)],
      ['-', () => this.camera.zoom(-1)],
    ]);
    document.addEventListener('keydown', event => {
      const {key, target} = event;
      const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
      const pressesButton = key === ' ' && target instanceof HTMLButtonElement;
      const scrollsText = target instanceof HTMLPreElement &&
        (target.scrollWidth > target.clientWidth || target.scrollHeight > target.clientHeight);
      if (!actions.has(key) || isShortcut || pressesButton || scrollsText) return;
      event.preventDefault();
      actions.get(key)();
    });
  }

  /** Goes to a second that the reader chose. */
  seek(second) {
    this.pause();
    this.show(second);
    // Browsers limit how often the address may change, and a dragged slider would exceed that.
    clearTimeout(this.addressTimer);
    this.addressTimer = setTimeout(
      () => history.replaceState(null, '', `#second=${this.second}`), ADDRESS_DELAY_MS);
  }

  togglePlay() {
    if (this.playTimer !== null) {
      this.seek(this.second);
      return;
    }
    if (this.second === this.lastSecond) this.show(1);
    byId('play').textContent = 'Pause';
    const interval = this.lastSecond > 20 ? 300 : 1200;
    this.playTimer = setInterval(() => {
      if (this.second + 1 < this.lastSecond) this.show(this.second + 1);
      else this.seek(this.lastSecond);
    }, interval);
  }

  pause() {
    clearInterval(this.playTimer);
    this.playTimer = null;
    byId('play').textContent = 'Play';
  }

  show(wanted) {
    const {board} = this;
    const second = Math.max(1, Math.min(this.lastSecond, wanted));
    const scenes = board.courses.map(course => buildScene(board, course, second));
    const differences = scenes.length > 1 ? findDifferences(...scenes) : [];
    const spotlight = new Set([...differences, ...board.focus].slice(0, MAX_SPOTLIT));

    byId('slider').value = second;
    byId('clock').textContent = `Second ${second} of ${this.lastSecond}`;
    if (scenes.length > 1) {
      const comparison = byId('comparison');
      comparison.hidden = false;
      comparison.textContent = describeDifferences(scenes, differences);
      comparison.classList.toggle('parted', differences.length > 0 || second >= board.parts_at);
    }

    const {sharks} = scenes[0];
    const lead = [...spotlight, ...(sharks.size <= FEW_SHARKS ? sharks.keys() : [])]
      .map(id => sharks.get(id)).find(Boolean);
    this.camera.follow(this.second, second, lead && lead.from.row);
    this.views.forEach((view, index) => view.show(scenes[index], spotlight));
    this.second = second;
  }
}
