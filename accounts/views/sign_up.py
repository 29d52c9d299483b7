from allauth.account.views import SignupView
from django.db import IntegrityError
from django.http import HttpResponse

from accounts.forms import SignUpForm


class SignUpView(SignupView):  # type: ignore[misc]
    def form_valid(self, form: SignUpForm) -> HttpResponse:
        """Hashing the password takes long enough for someone else to take the name, which a second check then finds."""
        try:
            response: HttpResponse = super().form_valid(form)
        except IntegrityError:
            form.full_clean()
            if form.is_valid():
                raise
            response = self.form_invalid(form)
        return response
