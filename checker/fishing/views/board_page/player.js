// Steps the courses through the seconds, by keys, buttons, the slider and `#second=N`.
/* global byId, buildScene, describeDifferences, findDifferences, leavesGrid */
/* global Camera, CourseView, FEW_SHARKS */
/* exported Player */
'use strict';

const ADDRESS_DELAY_MS = 300;
const MAX_SPOTLIT = 3;
const SCROLLING_KEYS = [' ', 'Home', 'End'];

function secondInAddress() {
  const match = /^#second=(\d+)$/.exec(location.hash);
  return match ? Number(match[1]) : 0;
}

/** Opens where the courses diverge, or else at the first catch or meal of interest. */
function openingSecond({parts_at: partsAt, focus, courses: [{seconds}]}) {
  const first = happens => seconds.findIndex(happens) + 1;
  return partsAt || first(({caught}) => caught.some(id => focus.includes(id))) ||
    first(({caught, meals}) => caught.length + meals.length > 0) || 1;
}

/** The cell at which two scenes differ, or else that of the shark that matters most. */
function cellOfInterest(scenes, differences, spotlight) {
  const [{sharks, meals, second}] = scenes;
  if (differences.length > 0) {
    const fates = scenes.map(scene => scene.sharks.get(differences[0])).filter(Boolean);
    return fates.some(shark => shark.caught) ? fates[0].from : fates[0].to || fates[0].from;
  }
  const all = [...sharks.values()];
  const lead = [...spotlight].map(id => sharks.get(id)).find(Boolean) ||
    all.find(shark => shark.caught) || (all.length <= FEW_SHARKS && all[0]);
  return lead ? lead.from : meals[0] || {row: 1, col: second};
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
    byId('comparison').hidden = this.views.length < 2;
    this.camera.refresh();
    this.camera.lookAt(this.show(secondInAddress() || openingSecond(this.board)));
  }

  listenToControls() {
    const clicks = {
      'previous': () => this.seek(this.second - 1),
      'next': () => this.seek(this.second + 1),
      'to-parting': () => {
        this.reveal(this.board.parts_at);
        byId('player').scrollIntoView({block: 'start'});
      },
      'play': () => this.togglePlay(),
      'zoom-in': () => this.zoom(1),
      'zoom-out': () => this.zoom(-1),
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
      ['+', () => this.zoom(1)],
      ['=', () => this.zoom(1)],
      ['-', () => this.zoom(-1)],
    ]);
    document.addEventListener('keydown', event => {
      const {key, target} = event;
      const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
      // Outside the player these keys scroll the page, or belong to what has the focus.
      const isOurs = byId('player').contains(target) ||
        (target === document.body && !SCROLLING_KEYS.includes(key));
      if (!actions.has(key) || isShortcut || !isOurs) return;
      event.preventDefault();
      actions.get(key)();
    });
    // Space must not also press the control that was last clicked. Enter still does.
    byId('player').addEventListener('keyup', event => {
      if (event.key === ' ') event.preventDefault();
    });
  }

  /** Zooms on the cell of interest, unless the reader has scrolled away from it. */
  zoom(steps) {
    const follows = this.camera.shows(this.cell);
    this.camera.zoom(steps);
    if (follows) this.camera.lookAt(this.cell);
  }

  /** Goes to a second, and to its place on the grid, wherever the reader has scrolled. */
  reveal(second) {
    this.camera.lookAt(this.seek(second));
  }

  /** Goes to a second that the reader chose. Returns its cell of interest. */
  seek(second) {
    this.pause();
    const cell = this.show(second);
    // Browsers limit how often the address may change, and a dragged slider would exceed that.
    clearTimeout(this.addressTimer);
    this.addressTimer = setTimeout(
      () => history.replaceState(null, '', `#second=${this.second}`), ADDRESS_DELAY_MS);
    return cell;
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

  /** Returns the second's cell of interest. */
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
      comparison.textContent = describeDifferences(board, scenes, differences);
      comparison.classList.toggle('parted', differences.length > 0 || second >= board.parts_at);
    }

    const cell = cellOfInterest(scenes, differences, spotlight);
    this.camera.follow(this.second, second, cell.row);
    this.views.forEach((view, index) => view.show(scenes[index], spotlight));
    Object.assign(this, {second, cell});
    return cell;
  }
}
