from config.core.admin.bases import ReadOnly
from config.core.admin.guests import GuestAdmin, TokenAdmin
from config.core.admin.moderated import ModeratedAdmin, ModeratedInline

__all__ = ["GuestAdmin", "ModeratedAdmin", "ModeratedInline", "ReadOnly", "TokenAdmin"]
