"""What the Today tab of a class sends."""

from webapp.live.class_messages import AboutClass


class AboutToday(AboutClass):
    pass


class AskToday(AboutToday, tag="class_today"):
    is_question = True
