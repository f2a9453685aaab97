"""What the Pupils tab of a class sends."""

from webapp.live.class_messages import AboutClass


class AboutPupils(AboutClass):
    pass


class AskPupils(AboutPupils, tag="class_pupils"):
    pass
