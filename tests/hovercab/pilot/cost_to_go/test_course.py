import numpy as np
import pytest

from hovercab.pilot.cost_to_go.course import Course, Terrain

CELL = 4


def course_over(*walls, leaps=()):
    """50 cells by 30, to the bottom right."""
    slowness, nowhere = np.ones((30, 50)), np.zeros((30, 50), bool)
    for wall in walls:
        slowness[wall] = np.inf
    terrain = Terrain(
        cell=CELL,
        top=0,
        slowness=slowness,
        crossing=np.full((4, 30, 50), 0.04),
        adrift=nowhere,
        lanes=nowhere,
        walls=np.isinf(slowness),
        leaps=list(leaps),
    )
    course = Course(terrain, (28, slice(48, 49)))
    return course, course.cells(np.array(6.0), np.array(114.0))


def turns_from(turns, cell):
    turn, positions = turns.first[cell], []
    while turn:
        positions.append(turns.position[turn])
        turn = turns.following[turn]
    return positions


def test_in_the_open_it_has_no_turn_and_no_corner():
    course, start = course_over()
    assert turns_from(course.across, start) == turns_from(course.down, start) == []
    assert course.corners_across.first[start] == course.corners_down.first[start] == 0


def test_it_turns_just_beyond_each_wall():
    course, start = course_over(np.s_[10:, 15:18], np.s_[:25, 25:28], np.s_[5:, 35:38])
    assert turns_from(course.across, start) == []
    assert turns_from(course.down, start) == pytest.approx([36, 104, 16], abs=1)


def test_it_cannot_go_on_across_until_it_is_above_the_wall():
    course, start = course_over(np.s_[10:, 15:18])
    corners = course.corners_across
    corner = corners.first[start]
    assert (corners.position[corner], corners.lead[corner]) == pytest.approx((58, 38), abs=1)
    assert (corners.heading[corner], corners.lead_heading[corner]) == (1, -1)


def test_nothing_leads_through_a_wall():
    course, start = course_over(np.s_[:, 15:18])
    assert not course.leads_there[start]


def test_a_leap_leads_past_a_wall_and_then_turns_say_little():
    entrance = np.zeros((30, 50), bool)
    entrance[5, 5] = True
    course, start = course_over(np.s_[:, 15:18], leaps=[(entrance, (20, 30))])
    assert (course.leads_there[start], course.is_plain[start]) == (True, False)
    assert np.flatnonzero(course.leaps).tolist() == [5 * 50 + 5]
