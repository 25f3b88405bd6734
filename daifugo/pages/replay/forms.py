from django import forms


class ReviewForm(forms.Form):
    seat = forms.IntegerField()
    move = forms.IntegerField(required=False)
    seen_by = forms.IntegerField(required=False)


class BranchForm(forms.Form):
    after_move = forms.IntegerField()
    seat = forms.IntegerField(required=False)
