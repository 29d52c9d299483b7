from django.urls import path

from puzzles.printing import views

urlpatterns = [
    path("print/", views.choose, name="print"),
    path("print/preview/", views.preview, name="print-preview"),
    path("print/booklet/", views.download, name="booklet"),
]
