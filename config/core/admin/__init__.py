from config.core.admin.bases import BriefDeletion, ReadOnly
from config.core.admin.guests import GuestAdmin, TokenAdmin
from config.core.admin.moderated import ModeratedAdmin, ModeratedInline

__all__ = [
    "BriefDeletion",
    "GuestAdmin",
    "ModeratedAdmin",
    "ModeratedInline",
    "ReadOnly",
    "TokenAdmin",
]
