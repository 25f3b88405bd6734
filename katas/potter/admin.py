from decimal import Decimal

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from config.core.admin.bases import ReadOnly
from katas.potter import services
from katas.potter.models import Order, OrderLine


class LineInline(ReadOnly, admin.TabularInline[OrderLine, Order]):
    model = OrderLine
    can_delete = False


@admin.register(Order)
class OrderAdmin(ReadOnly, admin.ModelAdmin[Order]):
    list_display = ["__str__", "total", "owner", "created_at", "cancelled_at"]
    list_filter = ["created_at", ("cancelled_at", admin.EmptyFieldListFilter)]
    search_fields = ["id__istartswith", "owner__username", "owner__first_name"]
    readonly_fields = ["total", "created_at"]
    inlines = [LineInline]
    actions = ["cancel"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Order]:
        return super().get_queryset(request).prefetch_related("lines")

    @admin.display(description=_("Total"))
    def total(self, order: Order) -> Decimal:
        return order.quote.total

    @admin.action(description=_("Cancel the selected orders"), permissions=["delete"])
    def cancel(self, request: HttpRequest, orders: QuerySet[Order]) -> None:
        for order in orders.select_related("owner"):
            services.cancel_order(order=order, guest=order.owner)
