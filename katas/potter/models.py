from django.db import models
from django.urls import reverse
from django.utils.functional import cached_property
from django.utils.translation import gettext_lazy as _

from config.core.models import Owned
from katas.potter.pricing import Group, Quote

KEY_LENGTH = 100


class Order(Owned):
    key = models.CharField(_("key"), max_length=KEY_LENGTH)
    book_price = models.DecimalField(_("price of a book"), max_digits=6, decimal_places=2)
    cancelled_at = models.DateTimeField(_("cancelled"), null=True, blank=True)

    class Meta(Owned.Meta):
        verbose_name = _("book order")
        verbose_name_plural = _("book orders")
        constraints = [models.UniqueConstraint(fields=["owner", "key"], name="potter_order_once")]

    def __str__(self) -> str:
        return self.pk.hex[:8].upper()

    def get_absolute_url(self) -> str:
        return reverse("potter:receipt", args=[self.pk])

    @cached_property
    def quote(self) -> Quote:
        """The order at the prices it was placed at, whatever they are today."""
        return Quote(tuple(line.group for line in self.lines.all()), self.book_price)


class OrderLine(models.Model):
    order = models.ForeignKey(Order, models.CASCADE, related_name="lines")
    titles = models.CharField(_("book titles"), max_length=5)
    count = models.PositiveIntegerField(_("number of sets"))
    percent_off = models.PositiveSmallIntegerField(_("percent off"))
    price = models.DecimalField(_("price of a set"), max_digits=6, decimal_places=2)

    class Meta:
        ordering = ["id"]
        verbose_name = _("order line")
        verbose_name_plural = _("order lines")
        constraints = [
            models.UniqueConstraint(fields=["order", "titles"], name="potter_one_line_a_set"),
            models.CheckConstraint(condition=models.Q(count__gt=0), name="potter_no_empty_line"),
        ]

    def __str__(self) -> str:
        return f"{self.count} × {self.titles}"

    @property
    def group(self) -> Group:
        return Group(tuple(map(int, self.titles)), self.count, self.percent_off, self.price)
