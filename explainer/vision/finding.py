"""Finds grids. Neighbouring digits suggest a cell, which grows for as long as dots bear it out."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from explainer.model.geometry import MAX_SIDE
from explainer.model.puzzle import BLANK
from explainer.vision.glyphs import Glyphs, blobs_in, search_level
from explainer.vision.ink import SYMBOLS, digit_ink
from explainer.vision.mesh import Mesh, Warp, in_cells, places_in
from explainer.vision.network import chances
from explainer.vision.pixels import Array, Picture, length
from explainer.vision.sighting import Sightings, sight

# How far ink is from the brightness round it, in levels: strong ink first.
_CONTRASTS = (40, 12)
# A grid no larger than this may be a chance pattern, so the search goes on.
_CHANCE_EDGES = 40
_MOST_FAILED_SEEDS = 6
# How many cells apart two neighbouring digits may be, as columns and rows.
_GAPS = np.array([1, 2, 3, 1 + 1j, 2 + 1j, 2 - 1j, 2 + 2j])
_USUAL_CLUES = [SYMBOLS.index(clue) for clue in "0123"]
_FAINTEST_CLUE = 12
_MOST_TILT = np.radians(35)
# In cells: how far from its expected place a dot may be seen, before and after fitting.
_NEAR, _EXACT = 0.16, 0.08


def meshes_in(picture: Picture, *, is_thorough: bool = True) -> list[Mesh]:
    """Searches a reduced picture. If thorough and that shows no grid, a finer and a coarser one."""
    usual = search_level(picture)
    found: list[Mesh] = []
    for halvings in (usual, usual - 1, usual + 1) if is_thorough else (usual,):
        for contrast in _CONTRASTS:
            if halvings < 0 or any(mesh.grid.edge_count > _CHANCE_EDGES for mesh in found):
                break
            for blobs in blobs_in(picture, halvings, contrast):
                for mesh in found:
                    blobs = blobs[~mesh.covers(blobs.centres)]
                for mesh in _meshes_round(picture, blobs.digits(picture)):
                    found = _with(found, mesh)
    return found


def _with(found: list[Mesh], new: Mesh) -> list[Mesh]:
    """Of two that overlap, the smaller is a part of the other, or a chance pattern in it."""
    rivals = [
        mesh
        for mesh in found
        if mesh.covers(new.cells()[0]).any() or new.covers(mesh.cells()[0]).any()
    ]
    if any(mesh.dots.size >= new.dots.size for mesh in rivals):
        return found
    return [*(mesh for mesh in found if mesh not in rivals), new]


def _meshes_round(picture: Picture, digits: Glyphs) -> Iterator[Mesh]:
    heights = digits.heights
    apart = length(digits.centres[:, None] - digits.centres) / heights[:, None]
    are_peers = (abs(np.log(heights / heights[:, None])) < 0.3) & (apart > 1)
    # A digit with another hard by is part of a word or a number.
    is_alone = ((apart < 1) & (abs(np.log(heights / heights[:, None])) < 0.4)).sum(axis=1) == 1
    apart[~(are_peers & is_alone)] = np.inf
    waiting, failures = is_alone & (apart < 14).any(axis=1), 0
    company = np.exp(-apart / 6).sum(axis=1)
    for seed in np.argsort(-company * (0.1 + digits.certainties), kind="stable"):
        if not waiting[seed] or failures == _MOST_FAILED_SEEDS:
            continue
        nearest = np.argsort(apart[seed], kind="stable")[:10]
        nearest = nearest[np.isfinite(apart[seed, nearest])]
        centre, peers = digits.centres[seed], digits[np.r_[seed, np.flatnonzero(are_peers[seed])]]
        guesses = _guesses(centre, digits.centres[nearest] - centre, heights[seed])
        tried = sorted((_tried(picture, warp) for warp in guesses), key=lambda each: -each[0])
        grown = (_Growth(picture, warp, peers).mesh() for share, warp in tried[:2] if share > 0.3)
        if mesh := next(filter(None, grown), None):
            # Labels beside a grid would lead to the same grid again.
            waiting &= mesh.offsets(digits.centres) > 1.5
            yield mesh
        else:
            waiting[nearest[:2]] = False
            failures += 1


def _guesses(centre: Array, offsets: Array, height: float) -> Iterator[Warp]:
    """The few cells round a digit whose grids best fit its neighbours, `offsets` away."""
    steps = (offsets[:7] @ np.array([1, 1j]))[:, None] / _GAPS
    turns = np.round(np.angle(steps) / (np.pi / 2))
    steps = steps / 1j**turns
    fits = (abs(np.angle(steps)) < _MOST_TILT) & (abs(steps) > 1.1 * height)
    fits &= abs(steps) < 5 * height
    # Seen at a slant a cell is not square, so a step along a row may go with any down a column.
    level, upright = (steps[fits & (_GAPS.imag == 0) & (turns % 2 == odd)] for odd in (0, 1))
    pairs = [(a, b) for a in level for b in upright if abs(np.log(a / b)) < 0.45]
    sides = np.array([*zip(steps[fits], steps[fits], strict=True), *pairs]).reshape(-1, 2) * (1, 1j)
    bases = np.stack([sides.real, sides.imag], axis=-1)
    places = in_cells(offsets, bases[:, :1, :], bases[:, 1:, :])
    nearness = np.exp(-((length(places - places.round()) / 0.2) ** 2))
    taken: list[Array] = []
    for index in np.argsort(-nearness.sum(axis=1), kind="stable"):
        if len(taken) < 4 and all(abs(bases[index] - each).max() > 0.2 * height for each in taken):
            taken.append(bases[index])
            steady = places[index].round().T * nearness[index]
            normal = steady @ places[index].round() + np.eye(2)
            across, down = np.linalg.solve(normal, steady @ offsets + bases[index])
            yield Warp.flat(centre - (across + down) / 2, across, down)


def _sighted(picture: Picture, warp: Warp, places: Array) -> Sightings:
    return sight(picture, warp(places), *warp.axes(places))


def settled(picture: Picture, warp: Warp, places: Array) -> tuple[Warp, Sightings]:
    """The warp moved onto the dots that are seen near these places."""
    for reach in (0.25, _NEAR):
        seen = _sighted(picture, warp, places)
        sighted = places[seen.within(reach)], seen.points[seen.within(reach)]
        warp = warp.fitted(*sighted)
    # A screenshot is flat, and a warp that is free to bend would follow the sightings' errors.
    flat = warp.fitted(*sighted, is_flat=True)
    if len(sighted[0]):
        error = np.quantile(length(flat(sighted[0]) - sighted[1]), 0.7)
        warp = flat if error < 0.025 * length(warp.axes(places[0])[0]) else warp
    return warp, _sighted(picture, warp, places)


def _tried(picture: Picture, warp: Warp) -> tuple[float, Warp]:
    """The share of the dots round its first cell that are seen, and the warp moved onto them."""
    places = places_in(-1, -1, 2, 2).reshape(-1, 2)
    for reach in (0.25, _NEAR):
        seen = _sighted(picture, warp, places)
        if (near := seen.within(reach)).sum() <= 3:
            return 0, warp
        warp = warp.fitted(places[near], seen.points[near])
    dots = near & (length(seen.points - warp(places)) < _EXACT / 2 * length(warp.guess[1]))
    return float(np.maximum(dots, 0.5 * seen.passes).mean() * (dots.sum() > 3)), warp


class _Growth:
    """A rectangle of cells round the first of the digits. It takes in a row or column at a time."""

    def __init__(self, picture: Picture, warp: Warp, digits: Glyphs) -> None:
        self.picture, self.warp, self.digits = picture, warp, digits
        self.bounds = [0, 0, 1, 1]
        self.digit_height = digits.heights[0] / length(warp.axes(np.zeros(2))[1])
        # The dots that have been seen, and the number of those that have not.
        self.places, self.points, self.strengths = np.empty((0, 2)), np.empty((0, 2)), np.empty(0)
        self.unseen = 0
        first = places_in(0, 0, 1, 1).reshape(-1, 2)
        self._note(first, _sighted(picture, warp, first))

    def mesh(self) -> Mesh | None:
        while sum(self._extend(side) for side in range(4)):
            if self.unseen > len(self.points) + 6:
                return None
        places = places_in(*self.bounds)
        self.warp, seen = settled(self.picture, self.warp, places.reshape(-1, 2))
        self.unseen = (
            (~seen.within(_NEAR) & ~seen.passes).reshape(places.shape[:2])[1:-1, 1:-1].sum()
        )
        # A short row may have been taken on slight evidence, so the outer ones are judged whole.
        while min(self._size()) >= 2 and sum(self._trim(side) for side in range(4)):
            pass
        if min(self._size()) < 2:
            return None
        places = places_in(*self.bounds)
        warp, seen = settled(self.picture, self.warp, places.reshape(-1, 2))
        across, down = warp.axes(places)
        skew = np.log((down @ np.array([-1j, 1])) / (across @ np.array([1, 1j])))
        dots = seen.within(_EXACT / 2)
        if abs(skew).max() > 0.8 or np.median(length(down)) < 1.1 * self.digits.heights[0]:
            return None
        if dots.mean() < 0.3 or (dots | seen.passes).mean() < 0.55:
            return None
        mesh = Mesh(warp(places))
        is_central = mesh.offsets(self.digits.centres[mesh.covers(self.digits.centres)]) < 0.22
        return mesh if is_central.sum() >= max(2, 0.6 * len(is_central)) else None

    def _size(self) -> tuple[int, int]:
        left, top, right, bottom = self.bounds
        return right - left, bottom - top

    def _rim(self, side: int, beyond: int) -> Array:
        """The dots of one side: 0 is the left, and then clockwise."""
        bounds = list(self.bounds)
        bounds[side] = bounds[side - 2] = bounds[side] + beyond * _outwards(side)
        return places_in(*bounds).reshape(-1, 2)

    def _extend(self, side: int) -> bool:
        places = self._rim(side, 1)
        seen = _sighted(self.picture, self.warp, places)
        if max(self._size()) >= MAX_SIDE or not self._belongs(side, places, seen, 0.12):
            return False
        self.bounds[side] += _outwards(side)
        self._note(places, seen)
        self.warp = self.warp.fitted(self.places, self.points)
        return True

    def _trim(self, side: int) -> bool:
        places = self._rim(side, 0)
        if self._belongs(side, places, _sighted(self.picture, self.warp, places), 0.1):
            return False
        self.bounds[side] -= _outwards(side)
        return True

    def _note(self, places: Array, seen: Sightings) -> None:
        is_dot = seen.within(_NEAR)
        self.places = np.concatenate([self.places, places[is_dot]])
        self.points = np.concatenate([self.points, seen.points[is_dot]])
        self.strengths = np.sort(np.concatenate([self.strengths, seen.strengths[is_dot]]))
        self.unseen += (~is_dot & ~seen.passes).sum()

    def _belongs(self, side: int, places: Array, seen: Sightings, reach: float) -> bool:
        weak = self.strengths[len(self.strengths) // 8] if len(self.strengths) else 0
        is_dot = seen.within(reach) & (seen.strengths > 0.2 * weak)
        dots, open_places = is_dot.sum(), (is_dot | ~seen.passes).sum()
        if dots >= 0.85 * len(places):
            return True
        # Where rules are erased, or only the loop is drawn, many dots are never seen.
        has_gaps = self.unseen > 0.08 * len(self.points)
        if (
            not (has_gaps or dots or seen.passes.all())
            or not self.picture.holds(self.warp(places), -2).any()
        ):
            return False
        clues, strays = self._behind(side, places)
        if strays > 0.3 * clues + 0.05 * len(places):
            return False
        is_frame = seen.passes.mean() > 0.55 and (is_dot | seen.passes).mean() > 0.85
        if is_frame and not clues:
            return False
        if dots >= max((0.25 if has_gaps else 0.6) * open_places, min(2, len(places) - 1)):
            return True
        return bool(clues and (has_gaps or is_frame or dots >= 2))

    def _behind(self, side: int, places: Array) -> tuple[int, int]:
        """How many cells inside these dots hold a clue, and how many a label or the like."""
        cells = (places[1:] + places[:-1] - np.eye(2)[side % 2] * _outwards(side)) / 2
        across, down = (axis * self.digit_height for axis in self.warp.axes(cells))
        inks, contrasts = digit_ink(self.picture, self.warp(cells), across, down)
        seen = chances("digit", inks[contrasts > _FAINTEST_CLUE])
        is_clue = seen[:, _USUAL_CLUES].max(axis=1) > 0.7
        return is_clue.sum(), (~is_clue & (seen[:, SYMBOLS.index(BLANK)] < 0.3)).sum()


def _outwards(side: int) -> int:
    return 1 if side > 1 else -1
