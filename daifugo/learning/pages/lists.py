from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from config.core.accounts.guests import current_guest
from daifugo.learning import puzzles
from daifugo.learning.course import COURSE
from daifugo.learning.pages.today import WEEK, Today
from daifugo.learning.selectors import solved_by


@require_safe
@never_cache
def lessons(request: HttpRequest) -> HttpResponse:
    solved = solved_by(current_guest(request))
    to_do = [lesson for lesson in COURSE if lesson.key not in solved]
    context = {"lessons": COURSE, "solved": solved, "to_do": to_do}
    return render(request, "learning/lessons.html", context)


@require_safe
@never_cache
def archive(request: HttpRequest) -> HttpResponse:
    today = Today.of(request)
    so_far = [puzzles.Puzzle(number) for number in range(1, today.puzzle.number + 1)]
    context = {
        "today": today,
        "weeks": [so_far[monday : monday + WEEK] for monday in range(0, len(so_far), WEEK)][::-1],
        "first_week": [puzzles.Puzzle(number) for number in range(1, WEEK + 1)],
        "total": sum(puzzle.key in today.solved for puzzle in so_far),
    }
    return render(request, "learning/archive.html", context)
