from django.contrib.auth.models import User

from daifugo.models import Avatar


def face_of(guest: User | None) -> str:
    """Blank if they have chosen none."""
    chosen = guest and Avatar.objects.filter(guest=guest).first()
    return chosen.face if chosen else ""
